package fynecompat

import "fyne.io/fyne/v2"

// DropStopHook removes the task that Fyne queues as it stops, to save preferences that the editor does
// not have. Its event loop is closing by then, and if the loop misses the task, Run never returns.
func DropStopHook(application fyne.App) {
	if lifecycle, ok := application.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
}
