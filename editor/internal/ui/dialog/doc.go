// Package dialog shows the window's few modal cards: a question that must be
// answered, or a message that must be read.
package dialog
