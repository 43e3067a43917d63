package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
)

func offer(complete completer, typed string) ([]string, cobra.ShellCompDirective) {
	words := complete(strings.ReplaceAll(typed, `\ `, " ")) // Fish leaves spaces escaped.
	directive := cobra.ShellCompDirectiveNoFileComp
	// The shell has expanded any ~ or $NAME, and drops words that do not start as they were typed.
	// It then falls back on its own list of files.
	if filepath.IsAbs(typed) || strings.HasPrefix(typed, "~") {
		directive = cobra.ShellCompDirectiveDefault
	}
	if len(words) == 1 && (strings.HasSuffix(words[0], "/") || words[0] == ondisk.PresetPrefix) {
		directive |= cobra.ShellCompDirectiveNoSpace
	}
	return words, directive
}

func oneOf(choices []string) completer {
	return func(typed string) []string {
		return slices.DeleteFunc(slices.Clone(choices), func(choice string) bool { return !strings.HasPrefix(choice, typed) })
	}
}

// effectsAndPresets names the presets only after their prefix, or they would bury the files.
func effectsAndPresets(typed string) []string {
	if !strings.HasPrefix(typed, ondisk.PresetPrefix) {
		return append(pathsEndingIn(".fx.yaml", ".fxpack")(typed), oneOf([]string{ondisk.PresetPrefix})(typed)...)
	}
	var words []string
	for _, name := range catalogue.Names() {
		words = append(words, ondisk.PresetPrefix+name)
	}
	return oneOf(words)(typed)
}

// pathsEndingIn offers folders too. Cobra's own filter works only in bash and zsh, and not beside other words.
func pathsEndingIn(endings ...string) completer {
	return func(typed string) (paths []string) {
		folder, start := filepath.Split(typed)
		entries, _ := os.ReadDir(cmp.Or(folder, ".")) // A folder that cannot be read has nothing to offer.
		for _, entry := range entries {
			name := entry.Name()
			if !strings.HasPrefix(name, start) || start == "" && name[0] == '.' {
				continue
			}
			if info, err := os.Stat(folder + name); err == nil && info.IsDir() {
				paths = append(paths, folder+name+"/")
			} else if slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(strings.ToLower(name), ending) }) {
				paths = append(paths, folder+name)
			}
		}
		return paths
	}
}
