// Package hiddenwindow makes OpenGL 3.3 contexts with GLFW, each in a window that is never shown.
package hiddenwindow
