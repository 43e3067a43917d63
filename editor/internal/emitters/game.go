package emitters

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/question"
	"github.com/fxeditor/fxeditor/editor/internal/wholeeffect"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/editor/internal/workspace"
	"github.com/fxeditor/fxeditor/internal/decl"
	"github.com/fxeditor/fxeditor/internal/handover"
)

// AskTrigger asks which trigger the selected emitter is to wait for. It offers the last one in use.
func (p *Panel) AskTrigger() {
	const width, labelWidth = 214, 56
	fx, offer := p.ws.Effect(), "hit"
	if triggers := fx.Triggers(); len(triggers) > 0 {
		offer = cmp.Or(wholeeffect.Awaited(&fx.Emitters[p.ws.Selected()]), triggers[len(triggers)-1])
	}
	label, name := widgets.NewText("Trigger", look.Text), widgets.NewTextField("none", "The name that the game fires. Enter keeps it; with none, the emitter waits no more.", nil)
	name.SetText(offer)
	size := fyne.NewSize(width, 2*look.Margin+look.ControlHeight)
	p.revealSelected()
	popover := widgets.ShowPopoverBelow(p.rows[p.ws.Selected()], widgets.Arranged(size, func(fyne.Size) {
		widgets.Place(label, look.Margin, look.Margin, labelWidth, look.ControlHeight)
		widgets.Place(name, look.Margin+labelWidth, look.Margin, width-labelWidth-2*look.Margin, look.ControlHeight)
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
	fx, path := p.ws.Effect(), p.ws.SelectedPath()
	before := fx.Emitters[p.ws.Selected()]
	after := wholeeffect.Waiting(fx, before, trigger)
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
	default:
		p.ws.Report(workspace.Notice, fmt.Sprintf("%s waits for %s. Fire it at the foot of the view.", after.Name, trigger))
	}
}

// ShowNotes shows what a game's programmer needs to know of the effect, ready to copy.
func (p *Panel) ShowNotes() {
	notes := handover.Of(p.ws.Effect()).String()
	question.Ask(widgets.CanvasOf(p.add), "Notes for the programmer", notes, question.Answer{Label: "Close"}, question.Answer{Label: "Copy", Action: func() {
		fyne.CurrentApp().Clipboard().SetContent(notes)
		p.ws.Report(workspace.Notice, "Copied the notes. fxeditor describe FILE prints them too.")
	}})
}
