// Package fit turns a function of time into a curve or gradient with few keys, which an artist can edit.
// It prefers straight lines, then named easings, then Bézier handles.
package fit
