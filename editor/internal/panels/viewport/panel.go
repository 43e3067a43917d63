package viewport

import (
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/particledebug"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// The smallest viewport has room for the longest statistics.
const leastWidth, leastHeight = 400, 160

// Panel shows the effect, between a row of buttons and its statistics.
type Panel struct {
	widget.BaseWidget
	// Camera is the point of view.
	Camera *Camera

	workspace *workspace.Workspace
	preview   *livepreview.Preview
	backdrop  *backdrop
	scenery   *sceneryPicker
	game      *gameMode
	mover     *mover
	gizmos    *gizmos
	debugger  *particledebug.Debugger
	exported  exportView
	grid      bool
	// sampling is set while the eyedropper is out.
	sampling bool

	toolbar    *toolbar
	statistics *statistics
	picture    *canvas.Raster
	copier     fyne.CanvasObject
	legend     *fyne.Container // visible with the heat map
	progress   *fyne.Container
	failure    *notice
	input      *inputLayer
	badge      *badge
}

// New returns the viewport that shows a preview.
func New(w *workspace.Workspace, s *livepreview.Preview) *Panel {
	p := &Panel{workspace: w, preview: s, grid: true, failure: newNotice()}
	p.ExtendBaseWidget(p)
	p.scenery = newSceneryPicker(w, s, p.update)
	p.Camera = &Camera{workspace: w, preview: s, scenery: p.scenery, size: p.Size, changed: p.update}
	p.backdrop = newBackdrop(w, func() {
		p.scenery.clearSky()
		p.update()
	})
	p.game = &gameMode{workspace: w, preview: s, changed: p.modeChanged}
	p.mover = &mover{workspace: w, preview: s, camera: p.Camera, switched: func() { p.gizmos.highlight(nil) }}
	p.gizmos = &gizmos{
		workspace: w, preview: s, camera: p.Camera, mover: p.mover, shapes: true, labels: newPointLabels(),
		setHelp: func(help string) { p.input.SetHelp(help) }, changed: p.update,
	}
	p.progress = newProgress(s)
	p.legend = newLegend()
	p.debugger = particledebug.New(w, s, p.update)
	p.toolbar = newToolbar(p)
	p.statistics = newStatistics()
	p.input = newInputLayer(w, p.Camera, p.gizmos, p.debugger)
	p.badge = newBadge(w)
	p.picture = canvas.NewRaster(p.paint)
	p.picture.ScaleMode = canvas.ImageScalePixels
	p.copier = fynecompat.Blitter(p.picture)

	w.Subscribe(workspace.Opened, p.opened)
	w.Subscribe(workspace.Edited|workspace.Selected, p.Camera.edited)
	w.Subscribe(workspace.Edited, p.mover.swingFirstBlade)
	w.Subscribe(workspace.Muted, p.modeChanged)
	w.Subscribe(workspace.RecordingChanged, p.showBadge)
	w.Subscribe(workspace.RecordingChanged, p.update)
	s.Subscribe(livepreview.Moved, p.followPose)
	s.Subscribe(livepreview.Moved, p.game.stopAtHits)
	s.Subscribe(livepreview.ModeChanged, p.modeChanged)
	s.Subscribe(livepreview.Drawn, p.drawn)
	s.Subscribe(livepreview.Surveyed, p.scenery.followSurvey)
	s.Subscribe(livepreview.Surveyed, p.Camera.frameIfWanted)
	s.Subscribe(livepreview.Measured, func() { p.statistics.show(s.Statistics()) })
	p.opened()
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	return &widgets.Parts{
		List: []fyne.CanvasObject{p.backdrop.plate, p.picture, p.copier, p.gizmos.labels.content, p.input, p.failure.content, p.debugger.Card(), p.badge.content, p.legend, p.progress, p.statistics.content, p.toolbar.content},
		Min:  func() fyne.Size { return fyne.NewSize(leastWidth, leastHeight) },
		Arrange: func(size fyne.Size) {
			for _, object := range []fyne.CanvasObject{p.backdrop.plate, p.picture, p.gizmos.labels.content, p.input, p.failure.content, p.progress} {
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
	p.gizmos.shapes = !p.gizmos.shapes
	p.update()
}

// ShowsGrid reports whether the grid is on.
func (p *Panel) ShowsGrid() bool { return p.grid }

// ShowsShapes reports whether the outlines and handles are on.
func (p *Panel) ShowsShapes() bool { return p.gizmos.shapes }

// ShowCrop draws an export's rectangle and pivot, to be dragged. The zero Crop takes them away.
func (p *Panel) ShowCrop(crop workspace.Crop) { p.gizmos.showCrop(crop) }

// GameCommands gives the switches that simulate a game.
func (p *Panel) GameCommands() []command.Command { return p.game.commands() }

// moveMenu offers the ways to move the effect, and then the switches that simulate a game.
func (p *Panel) moveMenu(anchor fyne.CanvasObject) []widgets.MenuItem {
	return slices.Concat(p.mover.menu(anchor), []widgets.MenuItem{{}}, command.Group{Commands: p.GameCommands()}.Items())
}

func (p *Panel) opened() {
	p.Camera.reset()
	p.mover.reset()
	p.update()
}

// followPose keeps the outlines with an emitter that moves as the effect plays. Writing to the
// recording updates the panel by itself.
func (p *Panel) followPose() {
	wrote := p.mover.recordDragPath()
	if !wrote && p.gizmos.animated {
		p.update()
	}
}

// noPicture is empty, so that Fyne needs no shader for it.
var noPicture = &image.RGBA{}

// paint gives Fyne the picture. Its arguments are the only source of the size in device pixels.
func (p *Panel) paint(width, height int) image.Image {
	p.Camera.resize(image.Pt(width, height))
	if picture := p.preview.Paint(); picture != nil {
		return picture
	}
	return noPicture
}

func (p *Panel) drawn() {
	p.failure.show(p.preview.Err())
	// Under software OpenGL, painting the hidden plate would double the cost of a frame.
	widgets.SetVisible(p.backdrop.plate, p.preview.Picture() == nil)
	p.picture.ScaleMode = canvas.ImageScalePixels
	if picture := p.preview.Picture(); picture != nil && picture.Rect.Size() != p.Camera.pixels {
		p.picture.ScaleMode = canvas.ImageScaleSmooth
	}
	p.picture.Refresh()
}

// update tells the preview what to draw, after any change to the view or the gizmos.
func (p *Panel) update() {
	p.toolbar.showState(p)
	view := livepreview.View{
		Camera: p.Camera.view.Camera(), Size: p.Camera.pixels,
		Background: color.RGBA(p.backdrop.background.color), Environment: p.scenery.environment(),
	}
	p.statistics.contrastWith(p.backdrop.background)
	scale := float32(math.Max(float64(p.Camera.pixels.Y)/math.Max(float64(p.Size().Height), 1), 1))
	view.Environment.Background = view.Background
	// The floor's tiles take the place of the grid.
	if p.grid && !view.Environment.ShowsFloor(view.Camera) {
		view.Behind = gridOn(p.Camera, p.backdrop.background, scale)
	}
	// The world's axes are left out beside handles, whose arrows look the same.
	view.InFront = p.gizmos.layOutEmitter(scale)
	view.InFront = append(view.InFront, p.gizmos.layOutPoints(scale)...)
	if p.grid && view.InFront == nil && p.exported.frame == nil {
		view.InFront = axisLines(p.Camera.view, scale)
	}
	view.InFront = append(view.InFront, p.gizmos.crop.lines(p.gizmos.pointer.cropHighlighted, p.Camera.screen(), scale)...)
	view.Behind = append(view.Behind, pathLines(p.workspace.Recording(), p.Camera.view.Height(), scale)...)
	if view.Environment.Sky == "" {
		view.Backdrop = p.backdrop.picture(p.Camera, scale)
	}
	view.Overdraw = p.ShowsOverdraw()
	p.exported.replaceParticles(&view, p.backdrop, p.Camera, scale)
	view.Annotator = p.debugger.Annotator(p.Camera.screen(), scale)
	p.preview.SetView(p.forSampling(view))
}
