package livepreview

import (
	"context"
	"image"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// hoverDelay is how long a thumbnail waits to play, so that a pointer passing over costs nothing.
	hoverDelay     = 100 * time.Millisecond
	thumbnailFrame = time.Second / 24
)

// PlayThumbnail plays any effect in the background, framed as its Thumbnail is. show runs on the UI
// thread for each picture, and never after stop has been called there.
func (p *Preview) PlayThumbnail(fx *effect.Effect, files *assets.Set, width, height int, show func(*image.RGBA)) (stop func()) {
	lifetime, stop := context.WithCancel(p.lifetime)
	crash.Go("Drawing a thumbnail", func() {
		if !await(lifetime, time.After(hoverDelay)) {
			return
		}
		bounds := image.Rect(0, 0, width, height)
		program, _ := playback.Compile(fx, files) // A missing texture shows as its placeholder.
		m, ok := newThumbnailScene(image.NewRGBA(bounds), program, func() bool { return lifetime.Err() != nil })
		if !ok {
			return
		}
		end := spanOf(program, &inputreplay.Recording{}).End
		ticks := time.Tick(thumbnailFrame)
		if !fx.Loop {
			m.instance.Restart()
		}
		for await(lifetime, ticks) {
			if !fx.Loop && (m.instance.Finished() || m.instance.Time() >= end) {
				m.instance.Restart()
			}
			m.instance.AdvanceAll(thumbnailFrame.Seconds())
			picture := image.NewRGBA(bounds)
			shown := make(chan struct{})
			m.draw(picture)
			p.post(func() {
				close(shown)
				if lifetime.Err() == nil {
					show(picture)
				}
			})
			await(lifetime, shown) // Pictures must not queue up for a busy window.
		}
	})
	return stop
}

// await waits for the signal, and reports false if the context is cancelled.
func await[T any](lifetime context.Context, signal <-chan T) bool {
	select {
	case <-lifetime.Done():
	case <-signal:
	}
	return lifetime.Err() == nil
}
