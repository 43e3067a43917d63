package checkup

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/internal/diagnose"
)

const (
	nameWidth, figureWidth float32 = 120, 68
	mostRowsOnShow                 = 16
)

type costRow [6]string

var costHeadings = costRow{"Emitter", "Live", "Peak", "Step", "Draws", "Memory"}

// A costTable is the texts of the table, by row and column, and the note under them.
type costTable struct {
	cells [][len(costHeadings)]*canvas.Text
	note  *canvas.Text
}

// ShowCost opens the table of what each emitter costs, under the right end of anchor.
func (c *Checkup) ShowCost(anchor fyne.CanvasObject) {
	rows := len(c.costRows())
	t := &costTable{cells: make([][len(costHeadings)]*canvas.Text, rows), note: widgets.NewText("", look.TextDim)}
	size := fyne.NewSize(nameWidth+figureWidth*float32(len(costHeadings)-1)+2*look.Margin, float32(rows+1)*look.RowHeight)
	inner := size.Width - 2*look.Margin
	objects := []fyne.CanvasObject{t.note}
	widgets.Place(t.note, look.Margin, float32(rows)*look.RowHeight, inner, look.RowHeight)
	for _, row := range []int{1, rows - 1} {
		rule := canvas.NewRectangle(look.FieldHover)
		widgets.Place(rule, look.Margin, float32(row)*look.RowHeight, inner, 1)
		objects = append(objects, rule)
	}
	for row := range t.cells {
		x, width, alignment := look.Margin, nameWidth, fyne.TextAlignLeading
		for column := range costHeadings {
			cell := widgets.NewText("", look.Text)
			cell.Alignment = alignment
			widgets.Place(cell, x, float32(row)*look.RowHeight, width, look.RowHeight)
			t.cells[row][column], objects = cell, append(objects, cell)
			x, width, alignment = x+width, figureWidth, fyne.TextAlignTrailing
		}
	}
	var content fyne.CanvasObject = widgets.Arranged(size, func(fyne.Size) {}, objects...)
	if rows > mostRowsOnShow {
		content, size.Height = container.NewVScroll(content), mostRowsOnShow*look.RowHeight
	}
	widgets.Name(content, "cost")
	c.table = t
	c.fillTable()
	at := widgets.PositionOf(anchor).AddXY(0, -size.Height-look.Gap)
	widgets.ShowPopover(widgets.CanvasOf(anchor), content, at, size).OnClosed = func() { c.table = nil }
}

func (c *Checkup) fillTable() {
	if c.table == nil {
		return
	}
	rows := c.costRows()
	for i, row := range rows[:min(len(rows), len(c.table.cells))] {
		ink := look.Text
		if i == 0 {
			ink = look.TextDim
		}
		for column, text := range row {
			widgets.SetText(c.table.cells[i][column], text, ink)
		}
	}
	note := "Measuring…"
	if c.current() {
		note = fmt.Sprintf("Peaks and typical step times are from a trial run of %.3g s", c.diagnosis.Tried)
		if !c.diagnosis.Whole {
			note += ", cut short"
		}
		note += "."
	}
	widgets.SetText(c.table.note, note, look.TextDim)
}

// costRows gives the headings, a row for each emitter, and the totals.
func (c *Checkup) costRows() []costRow {
	measured := c.current()
	row := func(name string, live int, cost diagnose.Cost) costRow {
		if !measured {
			return costRow{name, strconv.Itoa(live)}
		}
		step := fmt.Sprintf("%.3f ms", cost.Step.Seconds()*1000)
		return costRow{name, strconv.Itoa(live), strconv.Itoa(max(live, int(cost.Particles.Most))), step, strconv.Itoa(cost.Draws), inBytes(cost.Bytes)}
	}
	rows, allLive, all := []costRow{costHeadings}, 0, diagnose.Cost{Particles: c.diagnosis.Particles}
	for i := range c.ws.Effect().Emitters {
		var cost diagnose.Cost
		if measured {
			cost = c.diagnosis.Costs[i]
		}
		rows = append(rows, row(c.ws.Effect().Emitters[i].Name, c.ws.Count(i), cost))
		allLive, all.Step, all.Draws, all.Bytes = allLive+c.ws.Count(i), all.Step+cost.Step, all.Draws+cost.Draws, all.Bytes+cost.Bytes
	}
	return append(rows, row("All", allLive, all))
}

func inBytes(bytes int) string {
	if bytes >= 1e6 {
		return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
	}
	return fmt.Sprintf("%.1f kB", float64(bytes)/1e3)
}
