/* Round checkers of any size, drawn with half blocks: a character is two square pixels, one above the other. */
#ifndef C4ENGINE_TUI_DISCS_H
#define C4ENGINE_TUI_DISCS_H

#include "screen/layout.h"
#include "screen/motion.h"

/* Paints the grid as a board with holes, through which the pieces show. */
void discs_paint(const layout *plan, ink board, const pieces *shown);

#endif
