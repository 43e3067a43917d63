package viewport

import (
	"fmt"
	"image/color"
	"path/filepath"

	"fyne.io/fyne/v2"
	"github.com/fxeditor/fxeditor/editor/internal/files/filepick"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

var readyBackgrounds = []struct {
	name string
	background
}{
	{"Dark", background{color: style.Well}},
	{"Black", background{color: color.NRGBA{A: 0xff}}},
	{"Grey", background{color: color.NRGBA{R: 0x5a, G: 0x5d, B: 0x64, A: 0xff}}},
	{"Sky", background{color: color.NRGBA{R: 0x7f, G: 0xb2, B: 0xe0, A: 0xff}}},
	{"White", background{color: color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}}},
	{"Checker", background{color: checkerShades[0], checker: true}},
}

func (p *Panel) backgroundMenu(anchor fyne.CanvasObject) (items []widgets.MenuItem) {
	pictured := p.background.screenshot != nil
	ownColor := !pictured
	for _, b := range readyBackgrounds {
		ownColor = ownColor && b.background != p.background
		items = append(items, widgets.MenuItem{Label: b.name, Checked: b.background == p.background, Action: func() { p.setBackground(b.background) }})
	}
	return append(items, widgets.MenuItem{},
		widgets.MenuItem{Label: "Any colour…", Checked: ownColor, Action: func() { p.pickColor(anchor) }, Help: "Pick the colour behind the effect."},
		widgets.MenuItem{Label: "Screenshot…", Checked: pictured, Action: p.pickScreenshot,
			Help: "Put a picture of the game behind the effect: at the game's pixels in 2D, and filling the view in 3D."})
}

func (p *Panel) setBackground(b background) {
	p.background = b
	b.remember()
	widgets.SetFill(p.backdrop, b.color)
	p.update()
}

func (p *Panel) pickColor(anchor fyne.CanvasObject) {
	picker := colorpick.NewPicker(p.background.color, func(c color.NRGBA) {
		c = exact.Mix(style.Well, c, float64(c.A)/0xff) // The usual dark shows through.
		c.A = 0xff
		p.setBackground(background{color: c})
	}, func() {})
	picker.ShowBelow(anchor)
}

func (p *Panel) pickScreenshot() {
	request := filepick.Request{Title: "A screenshot of the game", Verb: "Choose", Endings: []string{".png", ".jpg", ".jpeg", ".webp"}}
	if path := p.workspace.Document().Path(); path != "" {
		request.Folder = filepath.Dir(path)
	}
	filepick.Show(widgets.CanvasOf(p), request, func(path string) {
		crash.Go("Reading the screenshot", func() {
			screenshot, err := readScreenshot(path)
			fynecompat.Do(func() {
				if err != nil {
					p.workspace.Report(workspace.Failure, err.Error())
					return
				}
				p.setBackground(background{color: style.Well, screenshot: screenshot})
			})
		})
	})
}

func readScreenshot(path string) (*render.Texture, error) {
	file, err := assets.Disk(filepath.Dir(path)).ReadFile(filepath.Base(path))
	if err != nil {
		return nil, err
	}
	screenshot, err := decode.Texture(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return screenshot, nil
}
