package exportpanel

import (
	"context"
	"errors"
	"image"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// mostCachedBytes is how many bytes of frames are kept for the next lap. The rest are drawn each time.
const mostCachedBytes = 128 << 20

// stalePlanTimeout is how long planning may go on after the settings have changed. Quick plans get to
// finish, so that dragging a value still shows pictures.
const stalePlanTimeout = 500 * time.Millisecond

// An exportKey is all that decides an export's frames. The zero exportKey names no export.
type exportKey struct {
	effect *effect.Effect
	files  *assets.Set
	index  int
}

func (k exportKey) plan(ctx context.Context) (*frames.Plan, error) {
	settings := k.effect.Exports[k.index]
	palette, err := k.files.Palette(settings.Palette)
	if err != nil {
		return nil, err
	}
	program, _ := playback.Compile(k.effect, k.files) // The live preview reports missing files.
	return frames.NewPlan(ctx, program, settings, palette...)
}

type request struct {
	key      exportKey
	frame    int
	backdrop backdrop
}

// rendered is the answer to a request: a picture, or else an error.
type rendered struct {
	request
	plan    *frames.Plan
	sprite  frames.Sprite
	picture *image.RGBA
	err     error
}

// A preview plays an export's frames. It draws one at a time, and then turns to the latest request.
type preview struct {
	wanted  request
	shown   rendered
	playing bool
	// followsTimeline is set while the playhead chooses the frame.
	followsTimeline bool
	drawing         bool
	timer           *time.Timer
	// cache belongs to whichever goroutine is drawing.
	cache *frameCache

	post    func(func()) // runs a function on the UI thread
	onShown func()
}

// A frameCache is the frames of one exportKey, as far as they have been drawn.
type frameCache struct {
	key    exportKey
	ctx    context.Context
	cancel context.CancelFunc
	plan   *frames.Plan
	err    error
	frames map[int]frames.Sprite
}

func (p *preview) load(s exportKey) {
	if s == p.wanted.key {
		return
	}
	if p.cache != nil {
		time.AfterFunc(stalePlanTimeout, p.cache.cancel)
	}
	p.wanted.key, p.cache = s, nil
	if s == (exportKey{}) {
		p.shown, p.wanted.frame = rendered{}, 0
	}
	p.draw()
}

func (p *preview) upToDate() bool { return p.shown.key == p.wanted.key }

func (p *preview) setBackdrop(b backdrop) {
	p.wanted.backdrop = b
	p.draw()
}

func (p *preview) togglePlay() {
	p.playing = !p.playing
	p.draw()
}

func (p *preview) stepBy(frames int) {
	p.playing = false
	p.advance(frames)
}

func (p *preview) advance(frames int) {
	if plan := p.shown.plan; plan != nil {
		p.wanted.frame = (p.wanted.frame + frames + plan.Count) % plan.Count
	}
	p.draw()
}

func (p *preview) draw() {
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
	}
	if p.drawing || p.wanted.key == (exportKey{}) {
		return
	}
	if p.cache == nil {
		p.cache = &frameCache{key: p.wanted.key, frames: map[int]frames.Sprite{}}
		p.cache.ctx, p.cache.cancel = context.WithCancel(context.Background())
	}
	p.drawing = true
	go func(r *frameCache, asked request, began time.Time) {
		var answer rendered
		if err := crash.Guard("Drawing the export's preview", func() { answer = r.render(asked) }); err != nil {
			r.err, answer = err, rendered{request: asked, err: err}
		}
		p.post(func() { p.present(asked, answer, began) })
	}(p.cache, p.wanted, time.Now())
}

func (p *preview) present(asked request, answer rendered, began time.Time) {
	p.drawing = false
	if p.wanted.key == (exportKey{}) {
		return
	}
	cancelled := errors.Is(answer.err, context.Canceled)
	if !cancelled {
		p.shown = answer
		p.onShown()
	}
	if cancelled || asked != p.wanted {
		p.draw()
		return
	}
	p.wanted.frame = answer.frame
	if p.playing && !p.followsTimeline && answer.plan != nil && !p.drawing {
		var timer *time.Timer
		timer = time.AfterFunc(time.Duration(float64(time.Second)/answer.plan.FPS)-time.Since(began), func() {
			p.post(func() {
				if p.timer == timer {
					p.advance(1)
				}
			})
		})
		p.timer = timer
	}
}

func (r *frameCache) render(asked request) rendered {
	if r.plan == nil && r.err == nil {
		r.plan, r.err = r.key.plan(r.ctx)
	}
	if r.err != nil {
		return rendered{request: asked, err: r.err}
	}
	asked.frame %= r.plan.Count
	sprite, kept := r.frames[asked.frame]
	if !kept {
		sprite = r.plan.Sprite(asked.frame)
		if (len(r.frames)+1)*sprite.Bytes() <= mostCachedBytes {
			r.frames[asked.frame] = sprite
		}
	}
	return rendered{request: asked, plan: r.plan, sprite: sprite, picture: asked.backdrop.under(sprite, r.plan.Size)}
}
