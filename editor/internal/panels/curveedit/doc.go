// Package curveedit is the curve panel, which edits whichever curve the workspace
// has chosen, and the Thumbnail that stands for a curve in the inspector.
//
// It only paints and passes on events. What each gesture does is in package graph.
package curveedit
