package settingsform

import (
	"fmt"
	"path/filepath"

	"github.com/fxeditor/fxeditor/editor/internal/files/assetlinks"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Drop makes an image the selected emitter's texture, or a mesh file its mesh. It reports false
// for any other kind of file.
func (s *Selection) Drop(path string) bool {
	if !assetlinks.IsImage(path) && !assetlinks.IsMesh(path) {
		return false
	}
	doc, root := s.w.Document(), s.form.root
	refuse := func(why string) { s.w.Report(workspace.Failure, "Not used: "+why) }
	switch {
	case s.w.Selected() == workspace.WholeEffect:
		refuse("select an emitter, then drop " + filepath.Base(path) + " again.")
		return true
	case doc.Bundled():
		refuse("an effect from a bundle or an import cannot use other files. Save it first.")
		return true
	}
	doc.Allow(path)
	name, files := doc.Relative(path), doc.Assets()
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
				s.use(name)
			}
		}
	})
	return true
}

func (s *Selection) use(name string) {
	at := func(path decl.Path) settingRef {
		setting, _, _ := s.form.settings.find(path)
		return s.form.refTo(path, setting)
	}
	target := at(s.form.root.Key("texture"))
	if assetlinks.IsMesh(name) {
		render := s.form.root.Key("render")
		target = at(render.Key("mesh"))
		at(render.Key("mode")).change(effect.RenderMesh)
		chooseMesh(bind[effect.Mesh](target), effect.Mesh(name))
	} else {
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
	if others > 0 {
		w.Report(workspace.Notice, fmt.Sprintf("Relinked %s, and %d more that had gone missing with it.", filepath.Base(found), others))
	}
}
