// The commands without arguments that a formula may use. LaTeX with amsmath and amssymb, MathJax and KaTeX all know them.

/** Each is a character and its commands. The first command stands for the character where that is typed. */
const SIGNS = `α=alpha β=beta γ=gamma δ=delta ε=varepsilon ϵ=epsilon ζ=zeta η=eta θ=theta ϑ=vartheta ι=iota κ=kappa
  λ=lambda μ=mu ν=nu ξ=xi π=pi ϖ=varpi ρ=rho ϱ=varrho σ=sigma ς=varsigma τ=tau υ=upsilon φ=varphi ϕ=phi χ=chi ψ=psi
  ω=omega Γ=Gamma Δ=Delta Θ=Theta Λ=Lambda Ξ=Xi Π=Pi Σ=Sigma Υ=Upsilon Φ=Phi Ψ=Psi Ω=Omega ℓ=ell ℵ=aleph ∂=partial
  ∇=nabla ∞=infty ∅=emptyset=varnothing ′=prime ⊤=top ⊥=bot=perp †=dagger ‡=ddagger ∀=forall ∃=exists ¬=neg=lnot
  ×=times ÷=div ±=pm ∓=mp ·=cdot ∗=ast ⋆=star ∘=circ •=bullet ⊕=oplus ⊖=ominus ⊗=otimes ⊙=odot ∧=wedge=land ∨=vee=lor
  ∩=cap ∪=cup ∖=setminus ⋄=diamond △=triangle □=square=Box ♣=clubsuit ♢=diamondsuit ♡=heartsuit ♠=spadesuit
  ≤=le=leq=leqslant ≥=ge=geq=geqslant ≠=ne=neq ≪=ll ≫=gg ≈=approx ∼=sim ≃=simeq ≅=cong ≡=equiv ∝=propto ≺=prec ≻=succ
  ⪯=preceq ⪰=succeq ≾=precsim ≿=succsim ∈=in ∉=notin ∋=ni ⊂=subset ⊃=supset ⊆=subseteq ⊇=supseteq ⊊=subsetneq ∣=mid
  ∤=nmid ∥=parallel ⊢=vdash →=to=rightarrow=longrightarrow ←=leftarrow=gets=longleftarrow ↔=leftrightarrow
  ⇒=Rightarrow=implies ⇐=Leftarrow ⇔=Leftrightarrow=iff ↦=mapsto ↑=uparrow ↓=downarrow ⇑=Uparrow ⇓=Downarrow ↗=nearrow
  ↘=searrow ↙=swarrow ↖=nwarrow …=dots=ldots ⋯=cdots ⋮=vdots ∑=sum ∏=prod ∫=int ⋃=bigcup ⋂=bigcap ⨁=bigoplus :=colon`;

const BRACKETS =
  '⟨=langle ⟩=rangle ⌊=lfloor ⌋=rfloor ⌈=lceil ⌉=rceil {={=lbrace }=}=rbrace |=vert=lvert=rvert ‖=|=Vert';

const FUNCTIONS = 'max min sup inf arg lim log ln lg exp sin cos tan det dim deg gcd Pr';

const SPACES = [',', ':', ';', ' ', 'quad', 'qquad'];

function entries(list: string): [command: string, reading: string][] {
  return list.split(/\s+/).flatMap((entry) => {
    const [sign, ...names] = entry.split('=');
    return names.map((name): [string, string] => [`\\${name}`, sign]);
  });
}

/** Command → how it reads as plain text. */
export const SYMBOLS = new Map([
  ...entries(`${SIGNS} ${BRACKETS} %=% $=$ #=# &=& _=_ =! =displaystyle =textstyle`),
  ...FUNCTIONS.split(' ').map((name): [string, string] => [`\\${name}`, ` ${name} `]),
  ...SPACES.map((name): [string, string] => [`\\${name}`, ' ']),
  ['\\bmod', ' mod '],
  ['\\not', ' not '],
]);

/** Character → the TeX for it. */
export const TYPED_SIGNS = new Map([
  ...entries(`${SIGNS} ${BRACKETS}`)
    .filter(([, sign]) => sign > '~')
    .map(([command, sign]): [string, string] => [sign, command])
    .reverse(),
  ['−', '-'],
  ['’', "'"],
  ['~', '\\ '],
]);

/** What may follow `\left` or `\big`. */
export const DELIMITERS = new Set([...'()[]|./', ...entries(BRACKETS).map(([command]) => command)]);
