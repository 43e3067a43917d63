//go:build cgo

package main

import (
	"github.com/fxeditor/fxeditor/editor"
	_ "github.com/fxeditor/fxeditor/internal/plainlocale" // Keeps Fyne quiet at start-up.
)

func openWindow(file string) error {
	return editor.Run(editor.Options{File: file, Version: version()})
}
