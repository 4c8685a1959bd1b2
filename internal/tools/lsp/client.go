package lsp

import (
	"regexp"
	"slices"
	"strings"
)

// A client is what an editor said that it can take, when it started the server.
// Whatever it left out, it cannot.
type client struct {
	Workspace struct {
		ApplyEdit bool `json:"applyEdit"`
	} `json:"workspace"`
	TextDocument struct {
		PublishDiagnostics struct {
			RelatedInformation bool `json:"relatedInformation"`
			VersionSupport     bool `json:"versionSupport"`
		} `json:"publishDiagnostics"`
		Hover struct {
			ContentFormat formats `json:"contentFormat"`
		} `json:"hover"`
		Completion struct {
			Item struct {
				DocumentationFormat formats `json:"documentationFormat"`
			} `json:"completionItem"`
			Kinds kindSet `json:"completionItemKind"`
		} `json:"completion"`
		DocumentSymbol struct {
			Hierarchical bool    `json:"hierarchicalDocumentSymbolSupport"`
			Kinds        kindSet `json:"symbolKind"`
		} `json:"documentSymbol"`
		CodeAction struct {
			Literals           *struct{} `json:"codeActionLiteralSupport"`
			IsPreferredSupport bool      `json:"isPreferredSupport"`
		} `json:"codeAction"`
		Rename struct {
			PrepareSupport bool `json:"prepareSupport"`
		} `json:"rename"`
		SemanticTokens struct {
			TokenTypes     []string `json:"tokenTypes"`
			TokenModifiers []string `json:"tokenModifiers"`
		} `json:"semanticTokens"`
	} `json:"textDocument"`
}

// formats are the kinds of markup that a client shows, its favourite first.
type formats []string

func (f formats) wantsMarkdown() bool {
	at := slices.IndexFunc(f, func(kind string) bool { return kind == "markdown" || kind == "plaintext" })
	return at >= 0 && f[at] == "markdown"
}

// markup returns Markdown as the client can show it.
func (f formats) markup(markdown string) markup {
	if f.wantsMarkdown() {
		return markup{"markdown", markdown}
	}
	// Every second part is code, which is left as it is.
	parts := fence.Split(markdown, -1)
	for i := 0; i < len(parts); i += 2 {
		parts[i] = strings.NewReplacer("**", "", "`", "").Replace(parts[i])
	}
	return markup{"plaintext", strings.Join(parts, "")}
}

var fence = regexp.MustCompile("(?m)^```\\w*\n")

// A kindSet lists the icons that a client has. One that gives a list also
// promises to cope with any other. One that does not has only the first
// version's, from 1 to 18.
type kindSet struct {
	Values []int `json:"valueSet"`
}

func (s kindSet) either(kind, older int) int {
	const lastOfFirstVersion = 18
	if kind <= lastOfFirstVersion || slices.Contains(s.Values, kind) {
		return kind
	}
	return older
}

// knows reports whether a client has a token type or modifier. One that lists
// none has still asked for tokens, and reads our legend.
func knows(listed []string, name string) bool { return listed == nil || slices.Contains(listed, name) }

// capabilities are the server's, in the forms that this client understands.
func (c *client) capabilities() object {
	const incrementally = 2
	all := object{
		"positionEncoding":   "utf-16",
		"textDocumentSync":   object{"openClose": true, "change": incrementally, "save": true},
		"completionProvider": object{"triggerCharacters": []string{"(", ",", ":", "."}},
		"semanticTokensProvider": object{
			"legend": object{"tokenTypes": tokenTypes, "tokenModifiers": []string{declarationModifier}}, "full": true,
		},
		"hoverProvider": true, "definitionProvider": true, "referencesProvider": true, "renameProvider": true,
		"documentHighlightProvider": true, "documentSymbolProvider": true, "documentFormattingProvider": true,
		"codeActionProvider": true, "colorProvider": true, "inlayHintProvider": true,
	}
	if c.TextDocument.Rename.PrepareSupport {
		all["renameProvider"] = object{"prepareProvider": true}
	}
	if c.TextDocument.CodeAction.Literals != nil {
		all["codeActionProvider"] = object{"codeActionKinds": []string{quickFix, fixAll}}
	} else if c.Workspace.ApplyEdit {
		all["executeCommandProvider"] = object{"commands": []string{applyFix}}
	}
	return all
}
