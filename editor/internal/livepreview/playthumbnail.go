package livepreview

import (
	"context"
	"image"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// lingering is how long a thumbnail waits to play, so that a pointer passing over costs nothing.
	lingering      = 100 * time.Millisecond
	thumbnailFrame = time.Second / 24
)

// PlayThumbnail plays any effect in the background, framed as its Thumbnail is. show runs on the UI
// thread for each picture, and never after stop has been called there.
func (s *Preview) PlayThumbnail(fx *effect.Effect, files *assets.Set, width, height int, show func(*image.RGBA)) (stop func()) {
	life, stop := context.WithCancel(s.life)
	crash.Go("Drawing a thumbnail", func() {
		if !await(life, time.After(lingering)) {
			return
		}
		bounds := image.Rect(0, 0, width, height)
		program, _ := playback.Compile(fx, files) // A missing texture shows as its placeholder.
		m, ok := newMiniature(image.NewRGBA(bounds), program, func() bool { return life.Err() != nil })
		if !ok {
			return
		}
		end, ticks := spanOf(program, &playback.Take{}).End, time.Tick(thumbnailFrame)
		if !fx.Loop {
			m.instance.Restart()
		}
		for await(life, ticks) {
			if !fx.Loop && (m.instance.Finished() || m.instance.Time() >= end) {
				m.instance.Restart()
			}
			m.instance.AdvanceAll(thumbnailFrame.Seconds())
			picture, shown := image.NewRGBA(bounds), make(chan struct{})
			m.draw(picture)
			s.later(func() {
				close(shown)
				if life.Err() == nil {
					show(picture)
				}
			})
			await(life, shown) // Pictures must not queue up for a busy window.
		}
	})
	return stop
}

// await reports whether the signal came while life lasted.
func await[T any](life context.Context, signal <-chan T) bool {
	select {
	case <-life.Done():
	case <-signal:
	}
	return life.Err() == nil
}
