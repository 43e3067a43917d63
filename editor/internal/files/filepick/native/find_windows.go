package native

import (
	"context"
	"fmt"
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	commonDialogs   = windows.NewLazySystemDLL("comdlg32.dll")
	getOpenFileName = commonDialogs.NewProc("GetOpenFileNameW")
	getSaveFileName = commonDialogs.NewProc("GetSaveFileNameW")
	extendedError   = commonDialogs.NewProc("CommDlgExtendedError")
)

// Find returns the system's dialog.
func Find() (Picker, bool) { return Picker{Pick: pick}, true }

func pick(_ context.Context, r Request) (string, error) {
	// Windows keeps a dialog's error with its thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	show := getOpenFileName
	if r.Saving {
		show = getSaveFileName
	}
	if err := show.Find(); err != nil {
		return "", err
	}
	arguments, path := newOpenFileName(r)
	// These calls do not set the last error, which is Call's third result.
	picked, _, _ := show.Call(uintptr(unsafe.Pointer(arguments)))
	if uint32(picked) != 0 {
		return windows.UTF16ToString(path), nil
	}
	code, _, _ := extendedError.Call()
	if uint32(code) != 0 {
		return "", fmt.Errorf("the file dialog failed with error %#x", uint32(code))
	}
	return "", ErrCancelled
}
