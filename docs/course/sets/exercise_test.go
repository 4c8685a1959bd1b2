//go:build exercise

package main

import (
	"os"
	"strings"
	"testing"
)

func TestLeftRecursion(t *testing.T) {
	ours, err := os.ReadFile("../../../parser/grammar.txt")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		`sum = sum "+" name | name .`:                          "sum",
		`sum = name [ "+" sum ] .`:                             "",
		"top = a .\na = b name | name .\nb = [ name ] a .":     "a b",
		"list = signs list name | name .\nsigns = { minus } .": "list",
		"list = signs list name | name .\nsigns = minus .":     "",
		string(ours): "",
	} {
		if got := strings.Join(mustAnalyse(t, text).leftRecursive(), " "); got != want {
			t.Errorf("got %q, want %q, for\n%s", got, want, text)
		}
	}
}
