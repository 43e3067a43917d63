// Package viewport is the panel that shows the effect. It owns the point of
// view and the guides, hands both to the stage, and shows what the stage draws.
// It changes the document only through its handles, and by setting the camera.
package viewport
