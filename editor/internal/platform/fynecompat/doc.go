// Package fynecompat spares the processor two things that Fyne would spend it on: shading a large
// picture on a software driver ([Copier]), and polling for events in a window at rest ([Doze]).
// It also keeps Fyne from losing track of objects that seldom change ([KeepKnown]).
package fynecompat
