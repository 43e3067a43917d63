package assetlinks

import (
	"sync/atomic"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/internal/assets"
)

// Interval is how often to look at the files. Looking costs one stat for each, and unlike the
// system's notices it works on network drives and for folders that do not exist yet.
const Interval = 500 * time.Millisecond

// Watch reloads the files of the open effect that have changed, at each tick until there are no more.
func Watch(w *workspace.Workspace, ticks <-chan time.Time, onUIThread func(func())) {
	var inUse atomic.Pointer[assets.Set]
	follow := func() { inUse.Store(w.Assets()) }
	follow()
	w.Subscribe(workspace.Saved, follow)
	crash.Go("Watching the textures and meshes", func() {
		for range ticks {
			old := inUse.Load()
			if fresh := old.Reloaded(); fresh != old {
				onUIThread(func() {
					if w.Assets() == old {
						w.Document().UseAssets(fresh)
					}
				})
			}
		}
	})
}
