// Package materialtest varies a [render.Material] one field at a time, so that tests which compare
// renderers cover a new material stage without being told of it.
package materialtest
