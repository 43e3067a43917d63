package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const sparks = `package sparks

import "toy/internal/hidden"
import "toy/dice"

var Lucky dice.Die

type Blend uint8

const (
	Alpha Blend = iota
	Additive
)

const Third, Two, Letter = 1.0 / 3, 2.0, 'x'

type Drawer interface{ Draw(frame int) }

type Shape interface{ sealed() }

type Ball struct {
	Radius float32
	secret hidden.Secret
	base
}

type base struct{ Name string }

func (Ball) sealed() {}

func (b *Ball) Grow(by float32) {}

type Option func(*options)

type options struct{ seeds []int }

type Pair[T any] struct{ Low, High T }

func (p Pair[T]) Ends() (T, T) { return p.Low, p.High }

func First[T any](p Pair[T]) T { return p.Low }

func Play(seed int) {}

// more
`

func write(t *testing.T, folder, name, text string) {
	t.Helper()
	file := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// recordedToy gives the folder of a small module that passes.
func recordedToy(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	write(t, folder, "go.mod", "module toy\n\ngo 1.26\n")
	write(t, folder, "internal/hidden/hidden.go", "package hidden\n\ntype Secret int\n")
	write(t, folder, "dice/dice.go", "package dice\n\ntype Die int\n")
	write(t, folder, "other/dice/dice.go", "package dice\n\ntype Die int\n")
	write(t, folder, "sparks/sparks.go", sparks)
	write(t, folder, "sparks/glow/glow.go", "package glow\n\nimport \"toy/sparks\"\n\nvar Usual sparks.Blend\n")
	expect(t, run(folder, false), "make api-record")
	expect(t, run(folder, true), "")
	expect(t, run(folder, false), "")
	return folder
}

// expect wants an error with some words in it, or none if there are no words.
func expect(t *testing.T, err error, words string) {
	t.Helper()
	if (err == nil) != (words == "") || err != nil && !strings.Contains(err.Error(), words) {
		t.Fatalf("got the error %v, want %q", err, words)
	}
}

func TestABreakFailsAndCannotBeRecorded(t *testing.T) {
	for name, c := range map[string]struct{ old, changed, words string }{
		"a removed name":               {"func Play(seed int) {}", "", "Play: removed"},
		"a removed field":              {"Radius float32", "", "Ball.Radius: removed"},
		"a removed promoted field":     {"Name string", "", "Name: removed"},
		"a changed signature":          {"Grow(by float32)", "Grow(by float64)", "Grow: changed"},
		"a new method in an interface": {"Draw(frame int)", "Draw(frame int); Close()", "Drawer.Close: added"},
		"a namesake from elsewhere":    {`"toy/dice"`, `"toy/other/dice"`, "Lucky: changed"},
		"renumbered constants":         {"= iota", "= iota + 1", "Alpha: value changed"},
		"no longer comparable":         {"secret hidden.Secret", "secret []hidden.Secret", "comparable"},
		"no longer a sealed one":       {"func (Ball) sealed() {}", "", "no longer implements"},
		"an internal result":           {"// more", "func Peek() []*hidden.Secret { return nil }", "sparks.Peek shows a type from toy/internal/hidden"},
		"an internal alias":            {"// more", "type Secret = hidden.Secret", "sparks.Secret shows a type from"},
		"an internal promoted field":   {"Name string", "Name string; Key hidden.Secret", "sparks.base shows a type from"},
	} {
		t.Run(name, func(t *testing.T) {
			folder := recordedToy(t)
			write(t, folder, "sparks/sparks.go", strings.Replace(sparks, c.old, c.changed, 1))
			expect(t, run(folder, true), c.words)
			expect(t, run(folder, false), c.words)
		})
	}
}

func TestAnAdditionFailsUntilItIsRecorded(t *testing.T) {
	for name, c := range map[string]struct{ file, text, words string }{
		"a function": {"sparks/more.go", "package sparks\nfunc Stop() {}", "+ func Stop()"},
		"a method":   {"sparks/more.go", "package sparks\nfunc (Ball) Pop() {}", "+ func (Ball) Pop()"},
		"a package":  {"smoke/smoke.go", "package smoke", "toy/smoke"},
	} {
		t.Run(name, func(t *testing.T) {
			folder := recordedToy(t)
			write(t, folder, c.file, c.text)
			expect(t, run(folder, false), c.words)
			expect(t, run(folder, true), "")
			expect(t, run(folder, false), "")
		})
	}
}

func TestARemovedPackageFails(t *testing.T) {
	folder := recordedToy(t)
	if err := os.RemoveAll(filepath.Join(folder, "sparks/glow")); err != nil {
		t.Fatal(err)
	}
	expect(t, run(folder, true), "toy/sparks/glow: package removed")
}

func TestWhatIsUnexportedMayChange(t *testing.T) {
	folder := recordedToy(t)
	write(t, folder, "sparks/sparks.go", strings.Replace(sparks, "secret hidden.Secret", "a, b hidden.Secret", 1)+"func (Ball) roll() {}\n")
	expect(t, run(folder, false), "")
}
