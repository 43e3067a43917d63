package commandpalette

import (
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	width      float32 = 620
	rowCount           = 12
	listTop            = style.Margin + style.RowHeight + 2*style.Gap
	listHeight         = rowCount * style.RowHeight
	mostRecent         = 8
)

// recent holds the ids of the entries that were last chosen, the latest first.
var recent []string

type palette struct {
	candidates []candidate
	found      []Entry
	// chosen is the entry that Enter runs, and top the first on show.
	chosen, top int
	// scrolled is what is left of the wheel's turning, short of a whole row.
	scrolled float32

	popover *widgets.Popover
	content *fyne.Container
	search  *widgets.TextField
}

// Show opens the palette at the top of a window. Tests find its field by the name "palette.search",
// and its rows from "palette.row.0" on.
func Show(c fyne.Canvas, entries []Entry) {
	p := &palette{search: widgets.NewTextField("Find a command, setting, emitter or effect", "Type a few letters. Up and Down choose, and Enter goes there.", nil)}
	for _, e := range entries {
		p.candidates = append(p.candidates, newCandidate(e))
	}
	size := fyne.NewSize(width, listTop+listHeight+style.RowHeight+style.Gap)
	p.layOut(size)
	widgets.Name(p.search, "palette.search")
	p.search.OnTyped = p.find
	p.search.OnKey = p.key
	p.find("")
	p.popover = widgets.ShowPopover(c, p.content, fyne.NewPos((c.Size().Width-width)/2, 2*style.BarHeight), size)
	// Typing ends when the window loses the keyboard.
	p.popover.OnKey = func(key fyne.KeyName) {
		if !p.key(key) {
			p.search.BeginTyping()
		}
	}
	p.search.BeginTyping()
}

func (p *palette) layOut(size fyne.Size) {
	help := widgets.NewText("", style.TextDim)
	help.TextSize = style.SmallTextSize
	thumb := widgets.NewPlate(style.TextOff)
	objects := []fyne.CanvasObject{p.search, help, thumb}
	rows := make([]*row, rowCount)
	for i := range rows {
		rows[i] = newRow(p, i)
		widgets.Name(rows[i], fmt.Sprint("palette.row.", i))
		objects = append(objects, rows[i])
	}
	p.content = widgets.Arranged(size, func(size fyne.Size) {
		inner := size.Width - 2*style.Margin
		widgets.Place(p.search, style.Margin, style.Margin, inner, style.RowHeight)
		for i, r := range rows {
			widgets.Place(r, style.Margin, listTop+float32(i)*style.RowHeight, inner, style.RowHeight)
			widgets.SetVisible(r, i < len(p.found))
		}
		each := listHeight / float32(max(len(p.found), 1))
		length := max(each*rowCount, 12)
		widgets.Place(thumb, size.Width-7, listTop+min(each*float32(p.top), listHeight-length), 3, length)
		widgets.SetVisible(thumb, len(p.found) > rowCount)
		helpTop, text := listTop, "Nothing matches."
		if len(p.found) > 0 {
			helpTop += listHeight
			text = widgets.WithKeyNames(p.found[p.chosen].Help)
		}
		widgets.Place(help, style.Margin+rowInset, helpTop, inner-2*rowInset, style.RowHeight)
		widgets.SetText(help, text, style.TextDim)
	}, objects...)
}

func (p *palette) find(query string) {
	p.found = rank(p.candidates, query, recent)
	p.top = 0
	p.choose(0)
}

// choose highlights an entry, and scrolls to it.
func (p *palette) choose(index int) {
	p.chosen = max(min(index, len(p.found)-1), 0)
	p.top = min(max(p.top, p.chosen+1-rowCount), p.chosen)
	p.content.Refresh()
}

func (p *palette) key(key fyne.KeyName) (used bool) {
	count := max(len(p.found), 1)
	switch key {
	case fyne.KeyDown, fyne.KeyTab:
		p.choose((p.chosen + 1) % count)
	case fyne.KeyUp:
		p.choose((p.chosen + count - 1) % count)
	case fyne.KeyPageDown:
		p.choose(p.chosen + rowCount)
	case fyne.KeyPageUp:
		p.choose(p.chosen - rowCount)
	case fyne.KeyReturn, fyne.KeyEnter:
		p.run(p.chosen)
	case fyne.KeyEscape:
		p.popover.Close()
	default:
		return false
	}
	return true
}

func (p *palette) scroll(distance float32) {
	rows, rest := math.Modf(float64(p.scrolled - distance/style.RowHeight))
	p.scrolled = float32(rest)
	p.top = max(min(p.top+int(rows), len(p.found)-rowCount), 0)
	p.choose(min(max(p.chosen, p.top), p.top+rowCount-1))
}

// run leaves the palette open if the entry cannot be chosen.
func (p *palette) run(index int) {
	if index >= len(p.found) || p.found[index].Run == nil {
		return
	}
	entry := p.found[index]
	recent = slices.Insert(slices.DeleteFunc(recent, func(id string) bool { return id == entry.id() }), 0, entry.id())
	recent = recent[:min(len(recent), mostRecent)]
	p.popover.Close()
	entry.Run()
}
