package settingsform

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/files/assetlinks"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Drop makes an image one of the selected emitter's textures, or a model its mesh. at is the place in the
// window. It reports false for any other kind of file.
func (s *Selection) Drop(path string, at fyne.Position) bool {
	if !assetlinks.IsImage(path) && !assetlinks.IsMesh(path) {
		return false
	}
	doc, root := s.w.Document(), s.form.root
	refuse := func(why string) { s.w.Report(workspace.Failure, "Not used: "+why) }
	switch {
	case s.w.Selected() == workspace.WholeEffect || groupRowAt(s.form.settings, root) != nil:
		refuse("select an emitter, then drop " + filepath.Base(path) + " again.")
		return true
	case doc.Bundled():
		refuse("an effect from a bundle or an import cannot use other files. Save it first.")
		return true
	}
	doc.Allow(path)
	name, files := doc.Relative(path), doc.Assets()
	row := s.textureAt(at)
	if ln, _ := s.list.lineAt(at); assetlinks.IsMesh(path) && ln.names(root.Key("shape").Key("mesh")) {
		row = ln.path
	}
	s.form.runAsync(func() func() {
		var err error
		if assetlinks.IsMesh(name) {
			_, err = files.Mesh(effect.Mesh(name))
		} else {
			_, err = files.Texture(effect.Texture(name))
		}
		return func() {
			if err != nil {
				refuse(err.Error())
			} else if doc == s.w.Document() && root == s.form.root {
				s.use(name, row)
			}
		}
	})
	return true
}

// textureAt gives the texture that a drop is meant for: that of the card or row under it, or else of the
// layer that is shown alone, or else the emitter's own.
func (s *Selection) textureAt(at fyne.Position) decl.Path {
	ln, inForm := s.list.lineAt(at)
	alone, _ := s.w.LayerAlone()
	switch {
	case ln.card != nil && ln.card.layer.HasTexture():
		return ln.card.at.path.Key("texture")
	case ln.at != nil && ln.at.setting.Type == reflect.TypeFor[effect.Texture]():
		return ln.at.path
	case !inForm && alone != "" && alone.HasTexture():
		return alone.Path(s.w.Selected()).Key("texture")
	}
	return s.form.root.Key("texture")
}

func (s *Selection) use(name string, row decl.Path) {
	at := s.form.refAt
	target := at(row)
	switch {
	case assetlinks.IsMesh(name) && target.setting.Type == reflect.TypeFor[effect.Mesh]():
		chooseMesh(bind[effect.Mesh](target), effect.Mesh(name))
	case assetlinks.IsMesh(name):
		render := s.form.root.Key("render")
		target = at(render.Key("mesh"))
		at(render.Key("mode")).change(effect.RenderMesh)
		chooseMesh(bind[effect.Mesh](target), effect.Mesh(name))
	default:
		chooseTexture(bind[effect.Texture](target), effect.Texture(name))
	}
	s.revealPath(target.path)
}

// relink ends the gesture that replaced the file lost by the file found. If lost was missing, other missing
// files that moved with it are relinked in the same undo step.
func relink(at settingRef, lost, found string) {
	w := at.form.w
	if at.value().String() != found { // The edit was refused.
		at.end()
		return
	}
	mended, others := assetlinks.Relinked(w.Effect(), w.Assets(), lost, found)
	w.Document().Replace(at.path, mended)
	at.end()
	if !assetlinks.IsMissing(w.Assets(), lost) || !w.Assets().Has(found) || strings.HasPrefix(found, effect.BuiltinPrefix) {
		return
	}
	done := "Relinked " + filepath.Base(found)
	if others > 0 {
		done += fmt.Sprintf(", and %d more", others)
	}
	if broken := assetlinks.StillBroken(w.Effect(), w.Assets()); len(broken) > 0 {
		w.Report(workspace.Notice, done+". Open "+strings.Join(broken, " and ")+" to mend that too: it is only overridden here.")
	} else if others > 0 {
		w.Report(workspace.Notice, done+" that had gone missing with it.")
	}
}
