package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/material/gen/shader"
)

func TestTheGeneratedFilesAreUpToDate(t *testing.T) {
	files, err := shader.Compile(stages).Files()
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		got, err := os.ReadFile(filepath.Join("..", root, path))
		if err != nil || !bytes.Equal(bytes.ReplaceAll(got, []byte("\r\n"), []byte("\n")), want) {
			t.Errorf("%s is stale or missing: run go generate ./internal/draw/material", path)
		}
	}
}

func TestEveryFieldOfAMaterialIsReadByAStage(t *testing.T) {
	// These choose how a renderer samples, culls and blends, which is no stage's business.
	rendererState := []string{"Texture", "Blend", "Nearest", "MaxLevel", "Repeats", "CullsBackFaces"}
	for _, field := range shader.Compile(stages).UnreadFields() {
		if !slices.Contains(rendererState, field) {
			t.Errorf("no stage that stages.go lists reads render.Material's %s", field)
		}
	}
}
