// Package thrift spares the processor two things that Fyne would spend it on: shading a large
// picture on a software driver ([Copier]), and polling for events in a window at rest ([Doze]).
package thrift
