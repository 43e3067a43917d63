package doctest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// programFolder holds the headless fxeditor.
var programFolder string

func TestMain(m *testing.M) {
	var err error
	if programFolder, err = os.MkdirTemp("", "fxeditor-manual"); err == nil {
		build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", programFolder, module+"/cmd/fxeditor")
		build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
		err = build.Run()
	}
	if err == nil {
		m.Run()
	}
	if err = errors.Join(err, os.RemoveAll(programFolder)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// A check gives the faults of some pages.
type check func(*testing.T, []page) []error

func TestTheManualIsTrue(t *testing.T) {
	pages := wholeManual(t)
	for name, faults := range map[string]check{"blocks": tryBlocks, "Go": tryGo, "links": followLinks, "names": lookUpNames} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, fault := range faults(t, pages) {
				t.Error(fault)
			}
		})
	}
}

func TestEachKindOfMistakeIsFound(t *testing.T) {
	const excuse = "<!-- not run: a reason -->\n"
	fenced := func(language, code string) string { return "```" + language + "\n" + code + "\n```\n" }
	for name, row := range map[string]struct {
		faults         check
		markdown, want string
	}{
		"a wrong flag":                {tryBlocks, fenced("sh", "fxeditor dump preset:torch --tyme 1"), "--tyme"},
		"a wrong flag with an excuse": {tryBlocks, excuse + fenced("sh", "cd game\nfxeditor presets --all"), "--all"},
		"a success that should fail":  {tryBlocks, "<!-- exit status 1 -->\n" + fenced("sh", "fxeditor presets"), "exit status 0"},
		"stale output":                {tryBlocks, fenced("console", "$ fxeditor describe bolt.fx.yaml\nA bolt"), "prints"},
		"a wrong key":                 {tryBlocks, fenced("yaml", "exports: [{name: a, fromat: gif}]"), "fromat"},
		"another program":             {tryBlocks, fenced("sh", "cd game"), "not run: REASON"},
		"another language":            {tryBlocks, fenced("js", "play()"), "not run: REASON"},
		"an indented block":           {tryBlocks, "    fxeditor presets\n", "not run: REASON"},
		"an excuse with no reason":    {tryBlocks, "<!-- not run: -->\n" + fenced("js", "play()"), "not run: REASON"},
		"a wrong Go name":             {tryGo, excuse + fenced("go", "fire.Advanse(dt)"), "Advanse"},
		"Go that fails":               {tryGo, fenced("go", `_, err := player.Load(files, "absent.fxpack")`), "absent.fxpack"},
		"a missing image":             {followLinks, "![](images/absent.png)", "absent.png"},
		"a missing heading":           {followLinks, "[a](editor.md#absent)", "#absent"},
		"a name of another package":   {lookUpNames, "`player.SetWorkers`", "player.SetWorkers"},
		"a method of another type":    {lookUpNames, "`Pool.Teleport`", "Pool.Teleport"},
		"a name that games lack":      {lookUpNames, "`NewEmitter`", "NewEmitter"},
		"a flag in the prose":         {lookUpNames, "`--tyme T`", "--tyme"},
		"a command in the prose":      {lookUpNames, "`fxeditor draw FILE`", "draw"},
		"a make target":               {lookUpNames, excuse + fenced("sh", "make absent"), "make absent"},
		"a path":                      {lookUpNames, "`go run ./examples/absent`", "examples/absent"},
		"a benchmark":                 {lookUpNames, "`go test ./engine -bench Absent`", "Absent"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			faults := row.faults(t, []page{parse("docs/wrong.md", row.markdown)})
			if len(faults) != 1 || !strings.Contains(faults[0].Error(), row.want) || !strings.Contains(faults[0].Error(), "docs/wrong.md:") {
				t.Errorf("got %v, want one fault with its place and %q", faults, row.want)
			}
		})
	}
}

func followLinks(t *testing.T, pages []page) (faults []error) {
	for _, p := range pages {
		for _, link := range p.links {
			if strings.HasPrefix(link.text, "https://") {
				continue
			}
			target := p
			file, anchor, _ := strings.Cut(link.text, "#")
			if path := filepath.Join(filepath.Dir(p.path), file); file != "" {
				if !exists(path) {
					faults = append(faults, link.fault("%s leads to no file", link.text))
					continue
				}
				if anchor != "" {
					target = parse(path, read(t, path))
				}
			}
			if anchor != "" && !slices.Contains(target.anchors, anchor) {
				faults = append(faults, link.fault("%s leads to no heading", link.text))
			}
		}
	}
	return faults
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	pages := wholeManual(t)
	for _, p := range pages[1:] {
		if !slices.ContainsFunc(pages[0].links, func(link quote) bool { return link.text == p.path }) {
			t.Errorf("README.md has no link to %s", p.path)
		}
	}
}

func TestTheArchitectureNamesEveryTopLevelFolder(t *testing.T) {
	text := read(t, "docs/architecture.md")
	for _, folder := range survey(t).folders {
		name, _, _ := strings.Cut(strings.TrimPrefix(folder, "editor/internal/"), "/")
		if name == "internal" || name == "cmd" {
			name = strings.Join(strings.Split(folder, "/")[:2], "/")
		}
		if folder != "." && !strings.Contains(text, "`"+name+"`") {
			t.Errorf("docs/architecture.md does not name %s", folder)
		}
	}
}

func TestEveryCommandAndFlagIsDescribed(t *testing.T) {
	text := read(t, "docs/commands.md") + read(t, "docs/importing.md")
	described := flag.FindAllString(text, -1)
	for line := range strings.Lines(read(t, "api/commands.txt")) {
		line = strings.TrimSpace(line)
		short := strings.Contains(line, " -o is ") || strings.Contains(line, " --output ") // the manual always writes -o
		if name := flag.FindString(line); name != "" && !short && !slices.Contains(described, name) {
			t.Errorf("docs/commands.md does not describe %s", line)
		}
		if m := subcommand.FindStringSubmatch(line); m != nil && !strings.Contains(text, "`fxeditor "+m[1]) {
			t.Errorf("docs/commands.md does not list fxeditor %s", m[1])
		}
	}
}
