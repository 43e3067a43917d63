package diagnostics

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/analysis/diagnose"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// ShowWarnings opens the list of warnings beside anchor.
func (m *Monitor) ShowWarnings(anchor fyne.CanvasObject) {
	var items []widgets.MenuItem
	for _, f := range m.findings() {
		item := widgets.MenuItem{Label: m.messageOf(f), Help: "Go to the setting.", Action: func() { m.goTo(f) }}
		if f.Time != diagnose.Timeless {
			item.Keys = fmt.Sprintf("%.2f s", f.Time)
			item.Help = "Go to the setting, and to the moment."
		}
		if len(f.Parameters) > 0 {
			item.Help = "Try the effect with these values, and go to the setting and the moment."
		}
		items = append(items, item)
	}
	if len(items) > 0 {
		widgets.ShowMenuBelow(anchor, items)
	}
}

func (m *Monitor) goTo(f diagnose.Finding) {
	if len(f.Parameters) > 0 {
		m.ws.SetRecording(diagnose.WithParameters(m.ws.Recording(), f.Parameters))
	}
	m.ws.Reveal(f.Setting)
	if f.Time != diagnose.Timeless {
		m.scrub(f.Time)
	}
}

// messageOf gives a finding's text, prefixed with its setting unless it already names an emitter.
func (m *Monitor) messageOf(f diagnose.Finding) string {
	fx := m.ws.Effect()
	setting, _, found := decl.Find(fx, f.Setting)
	if !found || slices.ContainsFunc(fx.Emitters, func(e effect.Emitter) bool {
		return strings.HasPrefix(f.Message, e.Name+" ") || strings.HasPrefix(f.Message, `"`+e.Name+`"`)
	}) {
		return f.Message
	}
	place := setting.Label
	if list, _, ok := decl.Find(fx, f.Setting.Parent()); ok && list.Kind == decl.List && list.Key != string(document.EmittersPath) {
		place = list.Label
		if setting != list {
			place += ", " + setting.Label
		}
	}
	if index, ok := document.EmitterIndex(f.Setting); ok {
		place = fx.Emitters[index].Name + ", " + place
	}
	return place + ": " + f.Message
}

// followLinkFaults needs no trial run, since the document knows them.
func (m *Monitor) followLinkFaults() {
	had := len(m.linkFaults) > 0
	m.linkFaults = nil
	for _, p := range m.ws.Document().LinkFaults() {
		f := diagnose.Finding{Setting: decl.Path(p.Key), Time: diagnose.Timeless, Message: p.Message}
		for _, list := range []string{"overrides.", "set."} {
			if _, key, found := strings.Cut(p.Key, list); found {
				f.Message = key + " does nothing: " + p.Message
				break
			}
		}
		m.linkFaults = append(m.linkFaults, f)
	}
	if had || len(m.linkFaults) > 0 {
		m.markEmitters()
		m.changed()
	}
}
