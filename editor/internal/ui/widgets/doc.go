// Package widgets holds the dense controls that the panels share. Each takes
// data, reports gestures through callbacks, and knows nothing of effects.
//
// Fyne repaints the whole window for every frame, so a control is made of as
// few canvas objects as it can be, and its setters do nothing when nothing
// changed. No control keeps the keyboard focus once typing ends, so keys reach
// the window's router. Everything here belongs to the UI thread.
package widgets
