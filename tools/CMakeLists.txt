# Programs that write the library's fitted weights. They are built only when asked for by name.
add_executable(fit_connect EXCLUDE_FROM_ALL fit_connect/games.c fit_connect/main.c fit_connect/regression.c)
target_link_libraries(fit_connect PRIVATE c4_private m)

add_executable(fit_turnabout EXCLUDE_FROM_ALL fit_turnabout/games.c fit_turnabout/main.c fit_turnabout/model.c)
target_link_libraries(fit_turnabout PRIVATE c4_private m)

foreach(trainer train_order_7x6 train_order_any)
  add_executable(${trainer} EXCLUDE_FROM_ALL train_order/fit.c train_order/label.c train_order/main.c)
  target_compile_options(${trainer} PRIVATE -march=native -ffast-math -Wno-unused-function)
  target_link_libraries(${trainer} PRIVATE c4_private m)
endforeach()
target_compile_definitions(train_order_7x6 PRIVATE TRAIN_7X6)
