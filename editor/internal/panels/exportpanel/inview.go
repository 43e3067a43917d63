package exportpanel

import (
	"fmt"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

// InViewHelp explains [Panel.ToggleInView].
const InViewHelp = "Show the export's frames in the main view, with their pixels, palette and frame rate, while you edit."

// An inView is the state of showing the chosen export in the main view. The frames then follow the timeline.
type inView struct {
	on       bool
	playhead float64
	show     func(*workspace.ExportFrame)
	// sent is what the view now has.
	sent frameKey
}

// A frameKey is all that decides what the view shows. frame is −1 between frames.
type frameKey struct {
	plan  *frames.Plan
	frame int
}

// ConnectView sets what puts a frame in the main view. It is given nil for the live effect.
func (p *Panel) ConnectView(show func(*workspace.ExportFrame)) { p.inView.show = show }

// InView reports whether the main view shows the export.
func (p *Panel) InView() bool { return p.inView.on }

// ToggleInView shows the chosen export in the main view, or ends that. It lasts when the panel is closed.
func (p *Panel) ToggleInView() {
	if !p.inView.on && !p.hasFrames() {
		p.w.Report(workspace.Notice, "Add or choose an export of pictures first.")
		p.Open()
		return
	}
	p.setInView(!p.inView.on)
	p.update()
}

func (p *Panel) setInView(on bool) {
	if on == p.inView.on {
		return
	}
	p.inView.on = on
	p.preview.followsTimeline = on
	p.preview.draw()
}

// SetPlayhead tells the panel the timeline's time.
func (p *Panel) SetPlayhead(time float64) {
	p.inView.playhead = time
	p.followPlayhead()
}

// followPlayhead asks for the frame at the playhead, and gives the view the latest that has been drawn.
func (p *Panel) followPlayhead() {
	shown := p.preview.shown
	var key frameKey
	if p.inView.on && shown.plan != nil {
		key = frameKey{shown.plan, shown.frame}
		if k, ok := shown.plan.FrameAt(p.inView.playhead); !ok {
			key.frame = -1
		} else if k != p.preview.wanted.frame {
			p.preview.wanted.frame = k
			p.preview.draw()
		}
		// Coming out of a gap, the frame from before it would flash.
		if p.inView.sent == (frameKey{shown.plan, -1}) && shown.frame != p.preview.wanted.frame {
			key.frame = -1
		}
	}
	if key != p.inView.sent && p.inView.show != nil {
		p.inView.sent = key
		p.inView.show(key.exportFrame(shown))
	}
}

func (k frameKey) exportFrame(shown rendered) *workspace.ExportFrame {
	if k.plan == nil {
		return nil
	}
	view, _ := livepreview.FirstView(shown.key.effect)
	right, up, _ := view.Axes()
	covered := k.plan.Shown
	frame := &workspace.ExportFrame{Middle: right.Times(covered.X).Plus(up.Times(covered.Y)), Width: covered.Width, Height: covered.Height}
	which := "no frame at this time"
	if k.frame >= 0 {
		which = fmt.Sprintf("frame %d of %d", k.frame+1, k.plan.Count)
		frame.Draw = shown.sprite.DrawScaled
	}
	frame.Caption = fmt.Sprintf("As exported, %d × %d px at %.3g fps: %s", k.plan.Size.X, k.plan.Size.Y, k.plan.FPS, which)
	return frame
}
