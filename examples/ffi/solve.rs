//! Solves Connect Four positions with no crate and no C: `rustc --edition 2021 solve.rs && ./solve 4453 ...`

use std::ffi::{c_void, CStr};
use std::mem::size_of;
use std::process::ExitCode;
use std::ptr::{null, null_mut};

/// What this program uses of `<c4engine/c4engine.h>`. A struct says its own size, so these stay valid as the library
/// grows.
mod sys {
    use super::c_void;
    use std::os::raw::c_char;

    #[repr(C)]
    pub struct Game([u8; 0]);

    #[repr(C)]
    pub struct Solver([u8; 0]);

    #[repr(C)]
    pub struct Error {
        pub size: u32,
        pub status: i32,
        pub offset: u64,
        pub line: u32,
        pub column: u32,
        pub message: [c_char; 488],
    }

    #[repr(C)]
    #[derive(Default)]
    pub struct Solution {
        pub size: u32,
        pub score: i32,
        pub lower: i32,
        pub upper: i32,
        pub best_move: i32,
        pub reserved: u32,
    }

    #[link(name = "c4")]
    extern "C" {
        pub fn c4_game_create(options: *const c_void, game: *mut *mut Game, error: *mut Error) -> i32;
        pub fn c4_game_parse(game: *mut Game, text: *const u8, length: usize, flags: u32, error: *mut Error) -> i32;
        pub fn c4_game_destroy(game: *mut Game);
        pub fn c4_solver_create(options: *const c_void, solver: *mut *mut Solver, error: *mut Error) -> i32;
        pub fn c4_solver_best_move(
            solver: *mut Solver,
            game: *const Game,
            flags: u32,
            limits: *const c_void,
            solution: *mut Solution,
            error: *mut Error,
        ) -> i32;
        pub fn c4_solver_destroy(solver: *mut Solver);
    }
}

/// Gives a call an error to fill in, and turns a negative status into its message.
fn check(call: impl FnOnce(*mut sys::Error) -> i32) -> Result<(), String> {
    let size = size_of::<sys::Error>() as u32;
    let mut error = sys::Error { size, status: 0, offset: 0, line: 0, column: 0, message: [0; 488] };
    if call(&mut error) >= 0 {
        return Ok(());
    }
    // SAFETY: the library ends every message with a NUL.
    Err(unsafe { CStr::from_ptr(error.message.as_ptr()) }.to_string_lossy().into_owned())
}

/// A game and a solver. The unsafe calls are sound because it owns both handles, and `&mut` keeps them to one user.
struct Engine {
    game: *mut sys::Game,
    solver: *mut sys::Solver,
}

impl Engine {
    fn new() -> Result<Self, String> {
        let mut engine = Self { game: null_mut(), solver: null_mut() };
        check(|error| unsafe { sys::c4_game_create(null(), &mut engine.game, error) })?;
        check(|error| unsafe { sys::c4_solver_create(null(), &mut engine.solver, error) })?;
        Ok(engine)
    }

    fn solve(&mut self, position: &str) -> Result<sys::Solution, String> {
        let mut best = sys::Solution { size: size_of::<sys::Solution>() as u32, ..Default::default() };
        check(|error| unsafe { sys::c4_game_parse(self.game, position.as_ptr(), position.len(), 0, error) })?;
        check(|error| unsafe { sys::c4_solver_best_move(self.solver, self.game, 0, null(), &mut best, error) })?;
        Ok(best)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // SAFETY: each handle is ours or null, which the library ignores.
        unsafe {
            sys::c4_solver_destroy(self.solver);
            sys::c4_game_destroy(self.game);
        }
    }
}

fn main() -> Result<ExitCode, String> {
    let mut engine = Engine::new()?;
    let mut status = ExitCode::SUCCESS;
    for argument in std::env::args_os().skip(1) {
        let position = argument.to_string_lossy();
        match engine.solve(&position) {
            Ok(best) => println!("{position} score {}, best column {}", best.score, best.best_move + 1),
            Err(message) => {
                eprintln!("{position}: {message}");
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}
