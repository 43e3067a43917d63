package diagnostics

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/analysis/diagnose"
)

const (
	nameWidth, figureWidth float32 = 120, 68
	mostRowsOnShow                 = 16
)

type costRow [8]string

var costHeadings = costRow{"Emitter", "Live", "Peak", "Step", "Draws", "Memory", "Dropped", "Cut short"}

// A costTable is the texts of the table, by row and column, and the note under them.
type costTable struct {
	cells [][len(costHeadings)]*canvas.Text
	note  *canvas.Text
}

// ShowCost opens the table of what each emitter costs, under the right end of anchor.
func (m *Monitor) ShowCost(anchor fyne.CanvasObject) {
	rows := len(m.costRows())
	t := &costTable{cells: make([][len(costHeadings)]*canvas.Text, rows), note: widgets.NewText("", style.TextDim)}
	size := fyne.NewSize(nameWidth+figureWidth*float32(len(costHeadings)-1)+2*style.Margin, float32(rows+1)*style.RowHeight)
	inner := size.Width - 2*style.Margin
	objects := []fyne.CanvasObject{t.note}
	widgets.Place(t.note, style.Margin, float32(rows)*style.RowHeight, inner, style.RowHeight)
	for _, row := range []int{1, rows - 1} {
		rule := canvas.NewRectangle(style.FieldHover)
		widgets.Place(rule, style.Margin, float32(row)*style.RowHeight, inner, 1)
		objects = append(objects, rule)
	}
	for row := range t.cells {
		x := style.Margin
		width := nameWidth
		alignment := fyne.TextAlignLeading
		for column := range costHeadings {
			cell := widgets.NewText("", style.Text)
			cell.Alignment = alignment
			widgets.Place(cell, x, float32(row)*style.RowHeight, width, style.RowHeight)
			t.cells[row][column] = cell
			objects = append(objects, cell)
			x += width
			width = figureWidth
			alignment = fyne.TextAlignTrailing
		}
	}
	var content fyne.CanvasObject = widgets.Arranged(size, func(fyne.Size) {}, objects...)
	if rows > mostRowsOnShow {
		content = container.NewVScroll(content)
		size.Height = mostRowsOnShow * style.RowHeight
	}
	widgets.Name(content, "cost")
	m.table = t
	m.fillTable()
	at := widgets.PositionOf(anchor).AddXY(0, -size.Height-style.Gap)
	popover := widgets.ShowPopover(widgets.CanvasOf(anchor), content, at, size)
	popover.Opener = anchor
	popover.OnClosed = func() { m.table = nil }
}

// SetStatistics gives the table the figures that the foot of the view shows.
func (m *Monitor) SetStatistics(statistics livepreview.Statistics) {
	m.statistics = statistics
	m.fillTable()
}

func (m *Monitor) fillTable() {
	if m.table == nil {
		return
	}
	rows := m.costRows()
	for i, row := range rows[:min(len(rows), len(m.table.cells))] {
		ink := style.Text
		if i == 0 {
			ink = style.TextDim
		}
		for column, text := range row {
			widgets.SetText(m.table.cells[i][column], text, ink)
		}
	}
	note := "Measuring…"
	if m.current() {
		note = fmt.Sprintf("Peak and memory are from a trial run of %.3g s", m.diagnosis.Tried)
		if !m.diagnosis.Whole {
			note += ", cut short"
		}
		note += "."
	}
	widgets.SetText(m.table.note, note, style.TextDim)
}

// costRows gives the headings, a row for each emitter, and the totals.
func (m *Monitor) costRows() []costRow {
	tried := m.current()
	row := func(name string, now livepreview.EmitterStatistics, most diagnose.Cost) costRow {
		peak, memory := "", ""
		if tried {
			peak = strconv.Itoa(max(now.Particles, int(most.Particles.Most)))
			memory = inBytes(most.Bytes)
		}
		return costRow{
			name, strconv.Itoa(now.Particles), peak, livepreview.FormatStepTime(now.StepTime), strconv.Itoa(now.Draws), memory,
			unlessNone(now.Dropped), unlessNone(now.Replaced),
		}
	}
	rows := []costRow{costHeadings}
	all := diagnose.Cost{Particles: m.diagnosis.Particles}
	for i := range m.ws.Effect().Emitters {
		if !m.ws.Effect().Emitters[i].IsEmitter() {
			continue
		}
		var most diagnose.Cost
		if tried {
			most = m.diagnosis.Costs[i]
		}
		name := m.ws.Effect().Emitters[i].Name
		rows = append(rows, row(name, m.statistics.Emitters[name], most))
		all.Bytes += most.Bytes
	}
	total := livepreview.EmitterStatistics{Particles: m.statistics.Particles, Draws: m.statistics.Draws, Losses: m.statistics.Losses, StepTime: m.statistics.StepTime}
	return append(rows, row("All", total, all))
}

// unlessNone leaves a count of 0 blank, so that the others stand out.
func unlessNone(count uint64) string {
	if count == 0 {
		return ""
	}
	return strconv.FormatUint(count, 10)
}

func inBytes(bytes int) string {
	if bytes >= 1e6 {
		return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
	}
	return fmt.Sprintf("%.1f kB", float64(bytes)/1e3)
}
