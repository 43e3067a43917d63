package viewport

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/particledebug"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// The least view has room for the longest statistics.
const leastWidth, leastHeight = 400, 160

// Panel shows the effect, between a row of buttons and its statistics.
type Panel struct {
	widget.BaseWidget

	workspace  *workspace.Workspace
	stage      *livepreview.Preview
	toolbar    *toolbar
	statistics *statistics
	picture    *canvas.Raster
	copier     fyne.CanvasObject
	backdrop   *canvas.Rectangle
	legend     *fyne.Container // on show with the heat map
	progress   *fyne.Container
	trouble    *notice
	pad        *pad
	study      *particledebug.Study
	badge      *badge

	view       orbit.View
	wantsFrame bool       // waits until the survey and the size are known
	first      orbit.View // what the effect would open with
	pixels     image.Point
	background background
	sheet      sheet
	pictured   *image.RGBA // of the sheet
	grip       grip
	leash      leash
	hitStop    hitStop
	blades     int // how many the effect had before the last edit
	crop       exportCrop
	keyed      bool // the outline moves with the playhead
	grid       bool
	shapes     bool
}

// New returns the viewport of a stage.
func New(w *workspace.Workspace, s *livepreview.Preview) *Panel {
	p := &Panel{workspace: w, stage: s, background: recallBackground(), grid: true, shapes: true, trouble: newNotice()}
	p.ExtendBaseWidget(p)
	p.progress = newProgress(s)
	p.legend = newLegend()
	p.study = particledebug.New(w, s, p.update)
	p.toolbar, p.statistics, p.pad, p.badge = newToolbar(p), newStatistics(), newPad(p), newBadge()
	p.backdrop = canvas.NewRectangle(p.background.color)
	p.picture = canvas.NewRaster(p.paint)
	p.picture.ScaleMode = canvas.ImageScalePixels
	p.copier = fynecompat.Blitter(p.picture)

	w.Subscribe(workspace.Opened, p.opened)
	w.Subscribe(workspace.Edited|workspace.Selected, p.edited)
	w.Subscribe(workspace.Edited, p.swingFirstBlade)
	w.Subscribe(workspace.RecordingChanged, p.update)
	s.Subscribe(livepreview.Moved, p.followPose)
	s.Subscribe(livepreview.Moved, p.stopAtHits)
	s.Subscribe(livepreview.ModeChanged, p.tried)
	s.Subscribe(livepreview.Drawn, p.drawn)
	s.Subscribe(livepreview.Surveyed, p.frameIfWanted)
	s.Subscribe(livepreview.Measured, func() { p.statistics.show(s.Statistics()) })
	p.opened()
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	return &widgets.Parts{
		List: []fyne.CanvasObject{p.backdrop, p.picture, p.copier, p.pad, p.trouble.content, p.study.Card(), p.badge.content, p.legend, p.progress, p.statistics.content, p.toolbar.content},
		Min:  func() fyne.Size { return fyne.NewSize(leastWidth, leastHeight) },
		Arrange: func(size fyne.Size) {
			for _, object := range []fyne.CanvasObject{p.backdrop, p.picture, p.pad, p.trouble.content, p.progress} {
				object.Resize(size)
			}
			p.legend.Move(fyne.NewPos(style.Margin, size.Height-statisticsHeight-style.Gap-p.legend.Size().Height))
			widgets.Place(p.statistics.content, 0, size.Height-statisticsHeight, size.Width, style.ControlHeight)
			p.badge.content.Move(fyne.NewPos(style.Margin, p.toolbar.arrange(size.Width)))
		},
	}
}

// ToggleGrid shows or hides the grid and the axes.
func (p *Panel) ToggleGrid() {
	p.grid = !p.grid
	p.update()
}

// ToggleShapes shows or hides the outlines and handles of the selected emitter's shape, colliders and forces.
func (p *Panel) ToggleShapes() {
	p.shapes = !p.shapes
	p.update()
}

// ShowsGrid reports whether the grid is on.
func (p *Panel) ShowsGrid() bool { return p.grid }

// ShowsShapes reports whether the outlines and handles are on.
func (p *Panel) ShowsShapes() bool { return p.shapes }

func (p *Panel) edited() {
	first, ownCamera := livepreview.FirstView(p.workspace.Effect())
	switch {
	case first == p.first:
		p.update()
	case ownCamera: // Whoever edits the camera wants to see through it.
		p.look(first)
	default:
		p.setFlat(first.Flat)
	}
	p.first = first
}

// noPicture is empty, so that Fyne needs no shader for it.
var noPicture = &image.RGBA{}

// paint is where Fyne tells the size in the device's pixels, whatever the scale.
func (p *Panel) paint(width, height int) image.Image {
	if pixels := image.Pt(width, height); pixels != p.pixels {
		exact := p.atGamePixels()
		p.pixels = pixels
		if exact {
			p.LookAtGamePixels()
		}
		p.frameIfWanted()
		p.update()
	}
	if picture := p.stage.Paint(); picture != nil {
		return picture
	}
	return noPicture
}

func (p *Panel) drawn() {
	p.trouble.show(p.stage.Err())
	// It would cost a software renderer as much again as the picture that hides it.
	widgets.SetVisible(p.backdrop, p.stage.Picture() == nil)
	p.picture.ScaleMode = canvas.ImageScalePixels
	if picture := p.stage.Picture(); picture != nil && picture.Rect.Size() != p.pixels {
		p.picture.ScaleMode = canvas.ImageScaleSmooth
	}
	p.picture.Refresh()
}

// update asks the stage for pictures as the panel now is.
func (p *Panel) update() {
	p.toolbar.showState(p)
	p.statistics.standOutFrom(p.background)
	view := livepreview.View{Camera: p.view.Camera(), Size: p.pixels, Background: color.RGBA(p.background.color)}
	scale := float32(math.Max(float64(p.pixels.Y)/math.Max(float64(p.Size().Height), 1), 1))
	if p.grid {
		view.Behind = p.gridOn(p.background, scale)
	}
	// The world's axes would pass for arrows beside those of the handles.
	view.InFront = p.layOutEmitter(scale)
	if p.grid && view.InFront == nil {
		view.InFront = axisLines(p.view, scale)
	}
	view.InFront = append(view.InFront, p.crop.lines(p.grip.cropLit, p.screen(), scale)...)
	view.Behind = append(view.Behind, pathLines(p.workspace.Recording(), p.view.Height(), scale)...)
	if sheet := p.background.sheetFor(p.view, p.pixels, float64(scale), p.workspace.Effect().PixelsPerUnit); sheet != p.sheet {
		p.sheet, p.pictured = sheet, sheet.picture()
	}
	view.Backdrop, view.Overdraw = p.pictured, p.ShowsOverdraw()
	view.Annotator = p.study.Annotator(p.screen(), scale)
	p.stage.SetView(view)
}

func (p *Panel) aspect() float64 {
	if p.pixels.X < 1 || p.pixels.Y < 1 {
		return 1
	}
	return float64(p.pixels.X) / float64(p.pixels.Y)
}
