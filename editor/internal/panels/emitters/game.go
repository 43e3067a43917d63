package emitters

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/transform"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/analysis/describe"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// AskTrigger asks which trigger the selected emitter is to wait for. It offers the last one in use.
func (p *Panel) AskTrigger() {
	const width, labelWidth = 214, 56
	fx, offer := p.ws.Effect(), "hit"
	if triggers := fx.Triggers(); len(triggers) > 0 {
		offer = cmp.Or(transform.TriggerOf(&fx.Emitters[p.ws.Selected()]), triggers[len(triggers)-1])
	}
	label := widgets.NewText("Trigger", style.Text)
	name := widgets.NewTextField("none", "The name that the game fires. Enter keeps it; with none, the emitter waits no more.", nil)
	name.SetText(offer)
	size := fyne.NewSize(width, 2*style.Margin+style.ControlHeight)
	p.revealSelected()
	popover := widgets.ShowPopoverBelow(p.rows[p.ws.Selected()], widgets.Arranged(size, func(fyne.Size) {
		widgets.Place(label, style.Margin, style.Margin, labelWidth, style.ControlHeight)
		widgets.Place(name, style.Margin+labelWidth, style.Margin, width-labelWidth-2*style.Margin, style.ControlHeight)
	}, label, name), size)
	popover.Opener = nil // A menu opened it, not the row.
	name.OnCancelled = popover.Close
	name.OnEntered = func(text string) {
		popover.Close()
		p.waitFor(strings.TrimSpace(text))
	}
	name.BeginTyping()
}

func (p *Panel) waitFor(trigger string) {
	_ = p.forEachSelected(-1, func(index int) error { // Each row reports for itself.
		p.haveWait(index, trigger)
		return nil
	})
}

func (p *Panel) haveWait(index int, trigger string) {
	fx, path := p.ws.Effect(), effect.EmitterPath(index)
	before := fx.Emitters[index]
	if !before.IsEmitter() {
		p.waitAsGroup(index, trigger)
		return
	}
	once := before
	if fx.Loop && trigger != "" {
		once = transform.WithoutEndlessBursts(before)
	}
	after := transform.WithTrigger(fx, once, trigger)
	if !p.ws.Document().Replace(path.Key("bursts"), decl.With(fx, path, after)) {
		return
	}
	p.ws.Document().EndGesture()
	switch {
	case trigger == "":
	case len(after.Bursts) == 0:
		p.ws.Report(workspace.Failure, fmt.Sprintf("Not changed: %s has no burst or rate that could wait.", after.Name))
	case after.Rate != before.Rate:
		p.ws.Report(workspace.Notice, fmt.Sprintf("%s waits for %s. Its rate is now a run of bursts.", after.Name, trigger))
	case !slices.Equal(once.Bursts, before.Bursts):
		p.ws.Report(workspace.Notice, fmt.Sprintf("%s waits for %s. Its endless burst now fires once.", after.Name, trigger))
	default:
		p.ws.Report(workspace.Notice, fmt.Sprintf("%s waits for %s. Fire it at the foot of the view.", after.Name, trigger))
	}
}

// ShowNotes shows what a game's programmer needs to know of the effect, ready to copy.
func (p *Panel) ShowNotes() {
	notes := describe.Of(p.ws.Effect()).String()
	dialog.Ask(widgets.CanvasOf(p.add), "Notes for the programmer", notes, dialog.Answer{Label: "Close"}, dialog.Answer{Label: "Copy", Action: func() {
		fyne.CurrentApp().Clipboard().SetContent(notes)
		p.ws.Report(workspace.Notice, "Copied the notes. fxeditor describe FILE prints them too.")
	}})
}
