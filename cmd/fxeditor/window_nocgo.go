//go:build !cgo

package main

import "errors"

func openWindow(string) error {
	return errors.New("this fxeditor is headless: it was built without cgo. The desktop packages have the window, and 'make build' builds it.\n" + withoutWindow)
}
