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

// debounce is how long editing must pause before a trial run begins.
const debounce = 400 * time.Millisecond

// A Monitor keeps an up-to-date diagnosis of the open effect, played with the recorded inputs.
type Monitor struct {
	changed    func()
	ws         *workspace.Workspace
	scrub      func(time float64)
	onUIThread func(func()) // nil until started
	cancel     context.CancelFunc
	requested  trialInput
	// examined is the effect that the diagnosis is of. It lags behind the edits.
	examined   *effect.Effect
	diagnosis  diagnose.Diagnosis
	linkFaults []diagnose.Finding
	statistics livepreview.Statistics
	table      *costTable // nil unless it is on show
}

type trialInput struct {
	effect *effect.Effect
	files  *assets.Set
	rec    *inputreplay.Recording
}

// New returns the monitor of a workspace. scrub takes the playhead to a warning's moment.
func New(ws *workspace.Workspace, scrub func(time float64)) *Monitor {
	m := &Monitor{ws: ws, scrub: scrub, cancel: func() {}, changed: func() {}}
	ws.Subscribe(workspace.Opened, func() {
		m.requested = trialInput{}
		m.setDiagnosis(nil, diagnose.Diagnosis{})
	})
	ws.Subscribe(workspace.Edited|workspace.Saved|workspace.RecordingChanged, m.requestDiagnosis)
	ws.Subscribe(workspace.Muted|workspace.Edited, func() { m.changed() })
	ws.Subscribe(workspace.Saved, m.followLinkFaults)
	m.followLinkFaults()
	return m
}

// OnChanged sets what is called when the Summary may have changed.
func (m *Monitor) OnChanged(changed func()) { m.changed = changed }

// Start begins to diagnose. Results come back through onUIThread.
func (m *Monitor) Start(onUIThread func(func())) {
	m.onUIThread = onUIThread
	m.requestDiagnosis()
}

// Close cancels the running trial, and starts no more.
func (m *Monitor) Close() {
	m.cancel()
	m.onUIThread = nil
}

func (m *Monitor) requestDiagnosis() {
	next := trialInput{m.ws.Effect(), m.ws.Assets(), m.ws.Recording()}
	onUIThread := m.onUIThread
	if onUIThread == nil || next == m.requested {
		return
	}
	m.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	m.requested, m.cancel = next, cancel
	time.AfterFunc(debounce, func() {
		if ctx.Err() != nil {
			return
		}
		crash.Go("Checking the effect", func() {
			if diagnosis, err := diagnose.Examine(ctx, next.effect, next.files, next.rec); err == nil {
				onUIThread(func() {
					if ctx.Err() == nil {
						m.setDiagnosis(next.effect, diagnosis)
					}
				})
			}
		})
	})
}

func (m *Monitor) setDiagnosis(fx *effect.Effect, diagnosis diagnose.Diagnosis) {
	m.examined, m.diagnosis = fx, diagnosis
	m.fillTable()
	m.markEmitters()
	m.changed()
}

// markEmitters gives the emitter list each emitter's first warning. Mute and solo are left out, since the
// list shows them itself.
func (m *Monitor) markEmitters() {
	warnings := map[string]string{}
	if m.current() {
		for _, f := range slices.Backward(slices.Concat(m.diagnosis.Unusable, m.diagnosis.Findings)) {
			if index, ok := document.EmitterIndex(f.Setting); ok {
				warnings[m.examined.Emitters[index].Name] = m.messageOf(f)
			}
		}
	}
	for _, f := range slices.Backward(m.linkFaults) {
		if index, ok := document.EmitterIndex(f.Setting); ok && index < len(m.ws.Effect().Emitters) {
			warnings[m.ws.Effect().Emitters[index].Name] = m.messageOf(f)
		}
	}
	m.ws.SetEmitterWarnings(warnings)
}

// current reports whether the diagnosis is of the same emitters as the open effect has.
func (m *Monitor) current() bool {
	if m.examined == nil || len(m.examined.Emitters) != len(m.ws.Effect().Emitters) {
		return false
	}
	for i := range m.examined.Emitters {
		if m.examined.Emitters[i].Name != m.ws.Effect().Emitters[i].Name {
			return false
		}
	}
	return true
}

// hides reports whether mute or solo hides a row that would show. A hidden group speaks for its members.
func (m *Monitor) hides(index int) bool {
	fx := m.ws.Effect()
	if !fx.IsEnabled(index) || m.ws.IsShown(index) {
		return false
	}
	return fx.Parent(index) < 0 || m.ws.IsShown(fx.Parent(index))
}

// findings gives the broken links, the missing files, the warnings, and then the emitters that only the window hides.
func (m *Monitor) findings() (all []diagnose.Finding) {
	all = slices.Clone(m.linkFaults)
	if m.current() {
		all = slices.Concat(all, m.diagnosis.Unusable, m.diagnosis.Findings)
	}
	for i := range m.ws.Effect().Emitters {
		if e := &m.ws.Effect().Emitters[i]; m.hides(i) {
			why := "another emitter is solo"
			if m.ws.IsMuted(i) {
				why = "it is muted"
			}
			all = append(all, diagnose.Finding{Setting: effect.EmitterPath(i), Time: diagnose.Timeless, Message: e.Name + " shows nothing here: " + why})
		}
	}
	return all
}

// Summary counts the warnings and words the first. It is "" if there are none.
func (m *Monitor) Summary() string {
	switch all := m.findings(); len(all) {
	case 0:
		return ""
	case 1:
		return "1 warning: " + m.messageOf(all[0])
	default:
		return fmt.Sprintf("%d warnings: %s", len(all), m.messageOf(all[0]))
	}
}
