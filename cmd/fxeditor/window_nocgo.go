//go:build !cgo

package main

import "errors"

func openWindow(string) error {
	return errors.New("this fxeditor was built without cgo, so it has no window; 'make build' builds one that has.\n" + withoutWindow)
}
