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

// mostKept is how many bytes of frames are kept for the next lap. The rest are drawn each time.
const mostKept = 128 << 20

// patience is how long an outdated plan may go on. A quick one is let finish, so that a drag has pictures.
const patience = 500 * time.Millisecond

// A subject is all that decides an export's frames. The zero subject has none.
type subject struct {
	effect *effect.Effect
	files  *assets.Set
	index  int
}

type request struct {
	subject  subject
	frame    int
	backdrop backdrop
}

// A slide answers a request, with a picture or else an error.
type slide struct {
	request
	job     *frames.Film
	picture *image.RGBA
	err     error
}

// A projector plays an export's frames. It draws one at a time, and then turns to the latest request.
type projector struct {
	wanted  request
	shown   slide
	playing bool
	drawing bool
	timer   *time.Timer
	// reel belongs to whichever goroutine is drawing.
	reel *reel

	post    func(func()) // runs a function on the UI thread
	onShown func()
}

// A reel is the frames of one subject, as far as they have been drawn.
type reel struct {
	subject subject
	life    context.Context
	abandon context.CancelFunc
	job     *frames.Film
	err     error
	frames  map[int]frames.Sprite
}

func (p *projector) load(s subject) {
	if s == p.wanted.subject {
		return
	}
	if p.reel != nil {
		time.AfterFunc(patience, p.reel.abandon)
	}
	p.wanted.subject, p.reel = s, nil
	if s == (subject{}) {
		p.shown, p.wanted.frame = slide{}, 0
	}
	p.draw()
}

func (p *projector) upToDate() bool { return p.shown.subject == p.wanted.subject }

func (p *projector) setBackdrop(b backdrop) {
	p.wanted.backdrop = b
	p.draw()
}

func (p *projector) togglePlay() {
	p.playing = !p.playing
	p.draw()
}

func (p *projector) stepBy(frames int) {
	p.playing = false
	p.advance(frames)
}

func (p *projector) advance(frames int) {
	if job := p.shown.job; job != nil {
		p.wanted.frame = (p.wanted.frame + frames + job.Count) % job.Count
	}
	p.draw()
}

func (p *projector) draw() {
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
	}
	if p.drawing || p.wanted.subject == (subject{}) {
		return
	}
	if p.reel == nil {
		p.reel = &reel{subject: p.wanted.subject, frames: map[int]frames.Sprite{}}
		p.reel.life, p.reel.abandon = context.WithCancel(context.Background())
	}
	p.drawing = true
	go func(r *reel, asked request, began time.Time) {
		var answer slide
		if err := crash.Guard("Drawing the export's preview", func() { answer = r.slide(asked) }); err != nil {
			r.err, answer = err, slide{request: asked, err: err}
		}
		p.post(func() { p.present(asked, answer, began) })
	}(p.reel, p.wanted, time.Now())
}

func (p *projector) present(asked request, answer slide, began time.Time) {
	p.drawing = false
	if p.wanted.subject == (subject{}) {
		return
	}
	abandoned := errors.Is(answer.err, context.Canceled)
	if !abandoned {
		p.shown = answer
		p.onShown()
	}
	if abandoned || asked != p.wanted {
		p.draw()
		return
	}
	p.wanted.frame = answer.frame
	if p.playing && answer.job != nil && !p.drawing {
		var timer *time.Timer
		timer = time.AfterFunc(time.Duration(float64(time.Second)/answer.job.FPS)-time.Since(began), func() {
			p.post(func() {
				if p.timer == timer {
					p.advance(1)
				}
			})
		})
		p.timer = timer
	}
}

func (r *reel) slide(asked request) slide {
	if r.job == nil && r.err == nil {
		program, _ := playback.Compile(r.subject.effect, r.subject.files) // The stage reports missing files.
		r.job, r.err = frames.Shoot(r.life, program, r.subject.effect.Exports[r.subject.index])
	}
	if r.err != nil {
		return slide{request: asked, err: r.err}
	}
	asked.frame %= r.job.Count
	sprite, kept := r.frames[asked.frame]
	if !kept {
		sprite = r.job.Sprite(asked.frame)
		if (len(r.frames)+1)*sprite.Bytes() <= mostKept {
			r.frames[asked.frame] = sprite
		}
	}
	return slide{request: asked, job: r.job, picture: asked.backdrop.under(sprite, r.job.Size)}
}
