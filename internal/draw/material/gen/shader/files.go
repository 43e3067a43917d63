package shader

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"path"
	"text/template"
)

//go:embed templates
var templates embed.FS

// Files gives the text of each generated file, by its path from the repository's root.
func Files(plain *Program, layers *LayerProgram) (map[string][]byte, error) {
	all, err := template.ParseFS(templates, "templates/*")
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, output := range []struct {
		file, template string
		program        any
	}{
		{"internal/draw/material/stages.glsl", "glsl.tmpl", plain},
		{"internal/draw/material/stages.kage", "kage.tmpl", plain},
		{"internal/draw/material/stages.go", "material.tmpl", plain},
		{"render/raster/stages.go", "raster.tmpl", plain},
		{"internal/draw/material/layers.glsl", "layers_glsl.tmpl", layers},
		{"internal/draw/material/displace.glsl", "displace_glsl.tmpl", layers},
		{"internal/draw/material/layers.kage", "layers_kage.tmpl", layers},
		{"internal/draw/material/layers.go", "layers_go.tmpl", layers},
	} {
		out := bytes.NewBufferString("// Code generated from internal/draw/material/gen/stages. DO NOT EDIT.\n\n")
		if err := all.ExecuteTemplate(out, output.template, output.program); err != nil {
			return nil, err
		}
		text := bytes.ReplaceAll(out.Bytes(), []byte("\r\n"), []byte("\n"))
		if path.Ext(output.file) != ".glsl" {
			if text, err = format.Source(text); err != nil {
				return nil, fmt.Errorf("%s: %w", output.file, err)
			}
		}
		files[output.file] = text
	}
	return files, nil
}
