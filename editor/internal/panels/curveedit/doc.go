// Package curveedit is the curve panel, which edits the curve that the workspace has chosen.
// [NewPanel] builds it.
//
// It only paints and passes on events. What each gesture does is in package ui/curveplot/graph.
package curveedit
