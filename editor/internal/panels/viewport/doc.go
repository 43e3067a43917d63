// Package viewport is the panel that shows the effect. [Panel] joins the parts: a [Camera], the background,
// the grid, the gizmos that are dragged to edit an emitter, and the controls that move the effect as a game
// would. It tells the live preview what to draw, and shows the result.
package viewport
