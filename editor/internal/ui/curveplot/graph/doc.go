// Package graph is the logic of editing curves: where keys lie on a plot, what a
// press grabs, and what each gesture makes of the curve. It knows nothing of the
// window or the document. Its main type is [Editor].
package graph
