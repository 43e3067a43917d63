package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
	"github.com/fxeditor/fxeditor/internal/importer"
)

// An importReport says what became of one file. Its lists are never nil, so JSON shows them as [].
type importReport struct {
	File     string          `json:"file"`
	Format   string          `json:"format,omitempty"`
	Output   string          `json:"output,omitempty"`
	Textures []string        `json:"textures"`
	Notes    []importer.Note `json:"notes"`
	Error    string          `json:"error,omitempty"`
}

// An importRun is one use of the command.
type importRun struct {
	command       *cobra.Command
	output        string
	force, asJSON bool
	allowOutside  bool

	reports []importReport
	failed  int
	// taken has the outputs so far, in lower case, as some file systems know no other.
	taken  map[string]bool
	copier safefile.Copier
	batch  importer.Batch
}

func importCommand() *cobra.Command {
	r := &importRun{taken: map[string]bool{}}
	r.command = &cobra.Command{
		Use:   "import FILE -o OUT.fx.yaml",
		Short: "Convert effects from Unity, Effekseer, Godot, cocos2d, Starling, libGDX and PixiJS",
		Long: `Convert another tool's effect, and put its textures beside the output. The format is told from the
content. Each setting that was approximated or left out is named on standard error.

Given a folder, convert every effect in it and below it into the folder that -o names. A
.unitypackage is taken as a folder: FILE may also be one effect within it.`,
		Example: "  fxeditor import fire.plist -o fire.fx.yaml\n  fxeditor import old/particles -o effects\n  fxeditor import Fire.unitypackage -o effects",
		Args: func(command *cobra.Command, args []string) error {
			if err := arguments("FILE")(command, args); err != nil || r.output != "" {
				return err
			}
			return errors.New("-o is missing: name the file or folder to write")
		},
		RunE: work(func(_ *cobra.Command, args []string) error { return r.run(args[0]) }),
	}
	flags := r.command.Flags()
	flags.StringVarP(&r.output, "output", "o", "", "the effect `file` to write, or a folder")
	flags.BoolVar(&r.force, "force", false, "replace an output that exists")
	flags.BoolVar(&r.allowOutside, allowOutsideFlag, false, "copy textures and meshes from outside the file's project")
	flags.BoolVar(&r.asJSON, "json", false, "print a JSON list with a report for each file")
	return r.command
}

func (r *importRun) run(from string) error {
	r.batch.Outside = outsideConsent(r.allowOutside)
	if !isFolder(from) && (r.namesFile() || !importer.IsPackage(from)) {
		result, err := r.batch.Open(from)
		to := r.output
		if isFolder(to) || os.IsPathSeparator(to[len(to)-1]) {
			to = r.outputFor(filepath.Base(from))
		}
		r.finish(from, to, result, err)
	} else if err := r.folder(from); err != nil {
		return err
	}
	if r.asJSON {
		if err := printJSON(r.command, r.reports); err != nil {
			return err
		}
	}
	if r.failed > 0 {
		return errReported
	}
	return nil
}

// namesFile reports whether -o names one effect's file, and not a folder.
func (r *importRun) namesFile() bool {
	_, err := os.Stat(r.output)
	return !isFolder(r.output) && (err == nil || strings.HasSuffix(r.output, ".yaml"))
}

// folder converts all the effects in a folder or a package.
func (r *importRun) folder(from string) error {
	switch {
	case r.namesFile():
		return fmt.Errorf("%s is a folder, so -o must name a folder too, not %s", from, r.output)
	case isFolder(from):
		for _, name := range r.filesIn(from) {
			r.found(filepath.Join(from, name), name)
		}
	default:
		if err := r.unpack(from, ""); err != nil {
			return err
		}
	}
	if len(r.reports) == 0 {
		return fmt.Errorf("%s holds no effect that can be imported", from)
	}
	r.say("%d imported, %d failed", len(r.reports)-r.failed, r.failed)
	return nil
}

// found converts a file that the user did not name, and that may be a link to anywhere.
func (r *importRun) found(file, name string) {
	if importer.IsPackage(file) {
		err := r.checkLink(file)
		if err == nil {
			err = r.unpack(file, strings.TrimSuffix(name, filepath.Ext(name)))
		}
		if err != nil {
			r.settle(file, name, nil, err)
		}
		return
	}
	result, err := r.batch.Open(file)
	if err == nil {
		err = r.checkLink(file)
	}
	r.settle(file, name, result, err)
}

func (r *importRun) checkLink(file string) error {
	if err := checkFound([]string{file}, r.batch.Outside); err != nil {
		return fmt.Errorf("cannot import %s: %w", file, err)
	}
	return nil
}

// unpack converts a package's effects into a subfolder of the output, where they keep their own folders below Assets.
func (r *importRun) unpack(file, subfolder string) error {
	p, err := importer.OpenPackage(file)
	if err != nil {
		return err
	}
	for _, name := range p.Effects() {
		result, err := p.Open(name)
		r.settle(filepath.Join(file, name), filepath.Join(subfolder, strings.TrimPrefix(name, "Assets/")), result, err)
	}
	return nil
}

// settle saves or reports one of many files, by its name below the output.
func (r *importRun) settle(file, name string, result *importer.Result, err error) {
	switch {
	case err == nil:
		r.finish(file, r.outputFor(name), result, nil)
	case !errors.Is(err, importer.ErrUnknownFormat):
		r.finish(file, "", nil, err)
	case slices.Contains(importer.Endings(), strings.ToLower(filepath.Ext(name))):
		// It may be a damaged effect, so it is not passed over in silence.
		r.say("%s: skipped: no effect in it", file)
	}
}

// checkOutput refuses a place in the output folder that a link takes somewhere else.
func (r *importRun) checkOutput(to string) error {
	if to == r.output || r.allowOutside {
		return nil
	}
	folder := project.Folder(r.output)
	for _, path := range []string{filepath.Dir(to), to} {
		if !folder.Contains(path) && !project.Of(r.output).Contains(path) {
			return fmt.Errorf("cannot write %s: %w", to, &project.ConsentError{Writes: []string{project.Resolve(path)}})
		}
	}
	return nil
}

// filesIn lists all below a folder but for what is hidden or a cache, before anything is written there.
func (r *importRun) filesIn(folder string) (names []string) {
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		switch path := filepath.Join(folder, name); {
		case err != nil:
			r.finish(path, "", nil, fmt.Errorf("cannot list %s: %w", path, errors.Unwrap(err)))
		case name != "." && (strings.HasPrefix(entry.Name(), ".") || importer.IsCache(path)):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !isFolder(path):
			names = append(names, filepath.FromSlash(name))
		}
		return nil
	})
	return names
}

// outputFor gives a place in the output folder that no other file of this run has.
func (r *importRun) outputFor(name string) string {
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	name = stem
	for n := 2; r.taken[strings.ToLower(name)]; n++ {
		name = stem + "-" + strconv.Itoa(n)
	}
	r.taken[strings.ToLower(name)] = true
	return filepath.Join(r.output, name+".fx.yaml")
}

// finish saves what was opened, unless that gave err, and reports on it.
func (r *importRun) finish(from, to string, result *importer.Result, err error) {
	report := importReport{File: from, Textures: []string{}, Notes: []importer.Note{}}
	var textures []string
	if err == nil {
		report.Format = result.Format
		err = r.checkOutput(to)
	}
	if err == nil {
		textures, err = result.SaveWith(&r.copier, to, r.force)
		if errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("%s exists; add --force to replace it", to)
		}
	}
	if err != nil {
		err = withFlags(err)
		r.failed++
		report.Error = err.Error()
		r.say("%v", err)
	} else {
		report.Output = to
		report.Textures = append(report.Textures, textures...)
		report.Notes = append(report.Notes, result.Notes...)
		r.say("%s (%s): wrote %s", from, result.Format, strings.Join(append([]string{to}, textures...), ", "))
		for _, note := range result.Notes {
			r.say("  %v", note)
		}
	}
	r.reports = append(r.reports, report)
}

func (r *importRun) say(format string, args ...any) {
	if !r.asJSON {
		r.command.PrintErrf(format+"\n", args...)
	}
}
