package bytecode

// An Instruction is an operation and its one operand, which many ignore.
type Instruction struct {
	Op Op
	A  int32
}

// An Op is an operation. Each comment shows what it takes from the stack, with
// the top last, and after the arrow what it leaves there.
type Op uint8

// The operations. Between statements the stack holds only the routine's locals.
const (
	Push Op = iota // → A

	LoadGlobal  // → the game's variable A
	StoreGlobal // value →
	LoadLevel   // → the current level's variable A
	StoreLevel  // value →
	LoadOwn     // → self's variable A
	StoreOwn    // value →
	LoadLocal   // → the routine's local A
	StoreLocal  // value →
	Get         // → the Builtin A
	Set         // value →

	Add          // a b → a+b
	Subtract     // a b → a-b
	Multiply     // a b → a*b
	Divide       // a b → a/b, truncated; 0 if b is 0
	Remainder    // a b → a%b; 0 if b is 0
	Less         // a b → a<b
	LessEqual    // a b → a<=b
	Greater      // a b → a>b
	GreaterEqual // a b → a>=b
	Equal        // a b → a==b
	NotEqual     // a b → a!=b
	Negate       // a → -a
	Not          // a → NOT a

	Jump        // go on at instruction A of this routine
	JumpIfFalse // truth →
	Call        // arguments → and run routine A
	Return      // ends every routine; a condition leaves its truth on the stack
	Wait        // ticks → and go on so many ticks later, at least 1

	Self      // → the object whose handler this is, or Nothing
	Named     // → the level's object called Texts[A], or Nothing
	Next      // thing → the next object of subtype A, hidden or not, or Nothing; the first after Nothing
	Count     // → how many objects of subtype A are there
	X         // thing → its left edge, in units; 0 if it is no object of this level
	Y         // thing → its bottom edge
	Collected // → whether button subtype A counts as collected
	PickedUp  // → whether the level's button called Texts[A] was picked up

	Show   // thing →
	Hide   // thing →
	Toggle // thing →
	Move   // thing dx dy ticks →
	Spawn  // x y → and make an object of subtype A
	Say    // a value for each hole of Messages[A] →
	Play   // the sound or tune called Texts[A]
	Hurt   // damage →
	Launch // height →
	Win    // ends the handler
	Lose   // ends the handler
	Do     // the current level's Actions[A]; a Goto or Lose ends the handler
)

var opNames = [...]string{
	"Push", "LoadGlobal", "StoreGlobal", "LoadLevel", "StoreLevel", "LoadOwn", "StoreOwn", "LoadLocal", "StoreLocal", "Get", "Set",
	"Add", "Subtract", "Multiply", "Divide", "Remainder", "Less", "LessEqual", "Greater", "GreaterEqual", "Equal", "NotEqual", "Negate", "Not",
	"Jump", "JumpIfFalse", "Call", "Return", "Wait",
	"Self", "Named", "Next", "Count", "X", "Y", "Collected", "PickedUp",
	"Show", "Hide", "Toggle", "Move", "Spawn", "Say", "Play", "Hurt", "Launch", "Win", "Lose", "Do",
}

// String returns the operation's name.
func (op Op) String() string { return opNames[op] }

// Apply returns the result of an operation from Add to NotEqual. It never fails.
func (op Op) Apply(a, b Value) Value {
	switch op {
	case Add:
		return Clamp(int64(a) + int64(b))
	case Subtract:
		return Clamp(int64(a) - int64(b))
	case Multiply:
		return Clamp(int64(a) * int64(b))
	case Divide:
		if b == 0 {
			return 0
		}
		return a / b
	case Remainder:
		if b == 0 {
			return 0
		}
		return a % b
	case Less:
		return Bool(a < b)
	case LessEqual:
		return Bool(a <= b)
	case Greater:
		return Bool(a > b)
	case GreaterEqual:
		return Bool(a >= b)
	case Equal:
		return Bool(a == b)
	default:
		return Bool(a != b)
	}
}

// A Builtin is a value of the game's own, which Get reads.
type Builtin int32

// The built-in values. Set can change those before Time.
const (
	Health Builtin = iota
	Money
	Score
	Lives // Limit, while they are unlimited

	PlayerSpeed // a Speed
	PlayerJump
	PlayerHop
	PlayerGravity // a Speed
	PlayerInertia
	PlayerAirJumps
	PlayerDash
	PlayerWallJump // a Truth
	PlayerWeapon   // a Weapon

	Time
	Enemies
	Deaths
	PlayerX
	PlayerY
)

// String returns the value's name as the language spells it.
func (b Builtin) String() string {
	return [...]string{
		"HEALTH", "MONEY", "SCORE", "LIVES",
		"PLAYER.speed", "PLAYER.jump", "PLAYER.hop", "PLAYER.gravity", "PLAYER.inertia",
		"PLAYER.airJumps", "PLAYER.dash", "PLAYER.wallJump", "PLAYER.weapon",
		"TIME", "ENEMIES", "DEATHS", "PLAYER.x", "PLAYER.y",
	}[b]
}
