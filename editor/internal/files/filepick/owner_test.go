package filepick

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

type nativeWindow struct {
	fyne.Window
	context any
}

func (w nativeWindow) RunNative(use func(any)) { use(w.context) }

func TestThePickersOwnerIsTheEditorsWindowOnWindows(t *testing.T) {
	for context, want := range map[any]uintptr{driver.WindowsWindowContext{HWND: 42}: 42, driver.X11WindowContext{WindowHandle: 42}: 0} {
		if got := handleOf(nativeWindow{context: context}); got != want {
			t.Errorf("%T gives %d, want %d", context, got, want)
		}
	}
}
