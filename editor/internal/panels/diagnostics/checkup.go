package diagnostics

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/internal/analysis/diagnose"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// pause is how long editing must rest before a trial begins.
const pause = 400 * time.Millisecond

// Checkup keeps a diagnosis of the open effect, as it plays with the inputs that are being tried.
type Checkup struct {
	// OnChanged is called when the Summary may have changed.
	OnChanged func()

	ws         *workspace.Workspace
	scrub      func(time float64)
	onUIThread func(func()) // nil until started
	cancel     context.CancelFunc
	asked      subject
	// examined is the effect that the diagnosis is of. It lags behind the edits.
	examined   *effect.Effect
	diagnosis  diagnose.Diagnosis
	statistics livepreview.Statistics
	table      *costTable // nil unless it is on show
}

type subject struct {
	effect *effect.Effect
	files  *assets.Set
	take   *inputreplay.Recording
}

// New returns the checkup of a workspace. scrub takes the playhead to a warning's moment.
func New(ws *workspace.Workspace, scrub func(time float64)) *Checkup {
	c := &Checkup{ws: ws, scrub: scrub, cancel: func() {}, OnChanged: func() {}}
	ws.Subscribe(workspace.Opened, func() {
		c.asked = subject{}
		c.present(nil, diagnose.Diagnosis{})
	})
	ws.Subscribe(workspace.Edited|workspace.Saved|workspace.RecordingChanged, c.examine)
	ws.Subscribe(workspace.Muted|workspace.Edited, func() { c.OnChanged() })
	return c
}

// Start begins to diagnose. Results come back through onUIThread.
func (c *Checkup) Start(onUIThread func(func())) {
	c.onUIThread = onUIThread
	c.examine()
}

// Close ends the trial in hand, and starts no more.
func (c *Checkup) Close() {
	c.cancel()
	c.onUIThread = nil
}

func (c *Checkup) examine() {
	next, onUIThread := subject{c.ws.Effect(), c.ws.Assets(), c.ws.Recording()}, c.onUIThread
	if onUIThread == nil || next == c.asked {
		return
	}
	c.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	c.asked, c.cancel = next, cancel
	time.AfterFunc(pause, func() {
		if ctx.Err() != nil {
			return
		}
		crash.Go("Checking the effect", func() {
			if diagnosis, err := diagnose.Examine(ctx, next.effect, next.files, next.take); err == nil {
				onUIThread(func() {
					if ctx.Err() == nil {
						c.present(next.effect, diagnosis)
					}
				})
			}
		})
	})
}

func (c *Checkup) present(fx *effect.Effect, diagnosis diagnose.Diagnosis) {
	c.examined, c.diagnosis = fx, diagnosis
	c.fillTable()
	c.markEmitters()
	c.OnChanged()
}

// markEmitters leaves out mute and solo, which the list shows in its own way.
func (c *Checkup) markEmitters() {
	warnings := map[string]string{}
	if c.current() {
		for _, f := range slices.Backward(slices.Concat(c.diagnosis.Unusable, c.diagnosis.Findings)) {
			if index, ok := document.EmitterIndex(f.Setting); ok {
				warnings[c.examined.Emitters[index].Name] = c.wording(f)
			}
		}
	}
	c.ws.SetEmitterWarnings(warnings)
}

// current reports whether the diagnosis still counts the emitters as the workspace does.
func (c *Checkup) current() bool {
	if c.examined == nil || len(c.examined.Emitters) != len(c.ws.Effect().Emitters) {
		return false
	}
	for i := range c.examined.Emitters {
		if c.examined.Emitters[i].Name != c.ws.Effect().Emitters[i].Name {
			return false
		}
	}
	return true
}

// findings gives the missing files, the warnings, and then the emitters that only the window hides.
func (c *Checkup) findings() (all []diagnose.Finding) {
	if c.current() {
		all = slices.Concat(c.diagnosis.Unusable, c.diagnosis.Findings)
	}
	for i := range c.ws.Effect().Emitters {
		if e := &c.ws.Effect().Emitters[i]; e.Enabled && !c.ws.IsShown(i) {
			why := "another emitter is solo"
			if c.ws.IsMuted(i) {
				why = "it is muted"
			}
			all = append(all, diagnose.Finding{Setting: effect.EmitterPath(i), Time: diagnose.Timeless, Message: e.Name + " shows nothing here: " + why})
		}
	}
	return all
}

// Summary counts the warnings and words the first. It is "" if there are none.
func (c *Checkup) Summary() string {
	switch all := c.findings(); len(all) {
	case 0:
		return ""
	case 1:
		return "1 warning: " + c.wording(all[0])
	default:
		return fmt.Sprintf("%d warnings: %s", len(all), c.wording(all[0]))
	}
}
