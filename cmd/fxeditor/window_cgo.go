//go:build cgo

package main

import "github.com/fxeditor/fxeditor/editor"

func openWindow(file string) error {
	return editor.Run(editor.Options{File: file, Version: version()})
}
