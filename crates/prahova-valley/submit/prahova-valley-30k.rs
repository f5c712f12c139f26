// Prahova Valley (IIOT 2026).
//
// Task: R[i] is the first position after i whose value V[i] does not divide. Given R, find the
// lexicographically smallest V with values up to 2^50.
//
// Method: the intervals [i, R[i]) form a forest. Siblings take their parent's value times 2, 3, 2,
// 3, ..., and the last takes it as it is. Where that passes 2^50, a pass from the right looks ahead.
//
// Generated from crates/prahova-valley. The editorial is crates/prahova-valley/README.md.
// How this file works: crates/prahova-valley/FASTEST.md.
// The library fastio, at the end, reads and writes. Its unused parts were left out.
// Compile with: rustc -O prahova-valley-30k.rs

#![allow(dead_code,unused_imports,unused_unsafe)]use crate::fastio::{Field,Program,Reader,Result,Writer};use
crate::prahova_valley::streaming::{Answer,Scanner,ACCEPTED_N};use std::process::ExitCode;const HELP:&str="\
Prints the smallest V, with values up to 2^50, for which Ri is the first later position
whose value Vi does not divide.

Input: FILE or standard input, with N, then R1 ... RN.
Limits: 1 <= N <= 5 * 10^7, i + 1 <= Ri <= N + 1.";fn main()->ExitCode{let d="prahova-valley";let e="0.1.0";Program{name:d,version:e,help:HELP,flags:&[],answer}.run()}fn
answer(d:&mut Reader,l:&mut Writer,_flags:&[&str])->Result{let n=d.count("N",1..=ACCEPTED_N)?;let g=Field::new("R",2..=n
as u64+1).worded(format!("i + 1 to N + 1 = {}",n+1));let mut e=Scanner::new(n as u32);d.batches(&g,n,|f|{e.extend(f).map_err(|(j,h)|(j,h.to_string()))})?;output::write(e.solve()?,l)}mod
output{use super::Answer;use crate::fastio::{Label,Result,Writer};pub fn write(l:Answer,j:&mut Writer)->Result{let
r=|&q:&u64|if q>0{Label::new(q,b' ')}else{Label::default()};let g:Vec<Label> =l.values.iter().map(r).collect();l.for_each_piece(|d,p|{let
g=&g[..];let h=&Label::default();let mut m=d.chunks_exact(4);let e=|f:u16|&g[f as usize];let o=|d:&[u16]|[e(d[0]),e(d[1]),e(d[2]),e(d[3])];if
p>1{return j.repeat(o(d),p);}m.try_for_each(|d|j.labels(o(d)))?;let mut s=m.remainder().iter();s.try_for_each(|&f|j.labels([e(f),h,h,h]))})}}pub
mod prahova_valley{use self::limits::ACCEPTED_N;use crate::fastio::{Error,Result};mod limits{pub const
ACCEPTED_N:usize=50_000_000;}mod messages{use super::solver::{Flaw,TooDeep,MAX_DEPTH};use crate::fastio::Error;use
std::fmt;impl fmt::Display for Flaw{fn fmt(&self,out:&mut fmt::Formatter)->fmt::Result{match self{Flaw::Empty{position}=>write!(out,"is below i + 1 = {}",position+1),Flaw::Crosses{position,outer,end}=>write!(out,"is above R{outer} = {end}: the intervals of positions {outer} and {position} cross"),Flaw::Nested=>write!(out,"lies in {MAX_DEPTH} nested intervals, so {NO_V}"),}}}const
NO_V:&str="no V within 2^50 exists";impl From<TooDeep>for Error{fn from(TooDeep(i):TooDeep)->Self{Self::new(format!("number {}: R{i} starts intervals so deep that {NO_V}",i+1))}}}mod
solver{pub use self::{plan::TooDeep,scan::Flaw,scan::Scanner};use self::{code::Code,exact::Exact,forest::Block,forest::Forest,greedy::Greedy};pub
const BOUND:u64=1<<50;pub const MAX_DEPTH:usize=51;#[derive(Debug)]pub struct Answer{pub values:Vec<u64>,forest:Forest,greedy:Greedy,exact:Option<Exact>,}impl
Answer{pub fn new(f:Forest,e:u64)->Result<Self,TooDeep>{let h=Greedy::new();let mut g=None;let mut d=code::value_table(code::TIMES_5,e);if
let Some(j)=trial::until_overshoot(&h,&f,&d){d=code::value_table(code::END,e);g=Some(Exact::new(&f,&j,&d,e)?);}Ok(Self{values:d,forest:f,greedy:h,exact:g})}pub
fn for_each_piece<E>(mut self,mut h:impl FnMut(&[Code],usize)->Result<(),E>,)->Result<(),E>{let mut g=greedy::START;let
mut d=Vec::new();for m in 0..self.forest.depths.len(){let Block{bytes:e,skipped_bytes:f,elements:j}=self.forest.block(m);d.resize(4*e.len(),0);match&mut
self.exact{Some(l)=>l.walk(&self.greedy,&mut g,e,&mut d),None=>self.greedy.walk(&mut g,e,&mut d),}if
f>0{h(&d[..4],f)?;}h(&d[..j],1)?;}Ok(())}}pub mod forest{pub const SIBLINGS:u8=0xFF;pub const CHAIN:u8=0;#[derive(Clone,Copy)]pub
struct Kind{pub leaf:bool,pub last:bool,}impl Kind{pub const fn of(e:u8,k:usize)->Kind{let d=e>>(6-2*k);Kind{leaf:d&1!=0,last:d&2==0}}#[inline]pub
fn at(e:&[u8],d:usize)->Kind{Kind::of(e[d/4],d%4)}pub const fn descent(self)->i8{1-self.leaf as i8-self.last
as i8}}#[derive(Debug)]pub struct Forest{pub bytes:Vec<u8>,pub len:usize,pub block_bytes:usize,pub depths:Vec<Depths>,}#[derive(Clone,Copy,Debug)]pub
struct Depths{pub first:usize,pub shallowest:usize,pub deepest:usize,}pub struct Block<'a>{pub bytes:&'a[u8],pub
skipped_bytes:usize,pub elements:usize,}impl Forest{pub fn block(&self,g:usize)->Block<'_>{let e=g*self.block_bytes;let
bytes=&self.bytes[e..self.bytes.len().min(e+self.block_bytes)];let h=matches!(bytes[0],SIBLINGS|CHAIN)&&bytes.starts_with(&bytes[1..]);let
d=if h{bytes.len().saturating_sub(2)}else{0};let f=(self.len-4*e).min(4*bytes.len())-4*d;Block{bytes:&bytes[d..],skipped_bytes:d,elements:f}}}}mod
scan{use super::forest::{Depths,Forest,Kind,CHAIN,SIBLINGS};use super::{Answer,TooDeep,BOUND,MAX_DEPTH};const
RUN:usize=32;const SEEN:usize=1024;const BLOCK_BYTES:usize=1024;#[derive(Debug,PartialEq)]pub enum Flaw{Empty{position:usize},Crosses{position:usize,outer:usize,end:u32},Nested,}pub
struct Scanner{bytes:Vec<u8>,word:u64,len:usize,ends:[u32;MAX_DEPTH+2],depth:usize,seen:[u32;SEEN],block_bytes:usize,outer_ends:Vec<u32>,depths:Vec<Depths>,}impl
Scanner{pub fn new(n:u32)->Self{Self::with_block_bytes(n,BLOCK_BYTES)}pub fn with_block_bytes(n:u32,e:usize)->Self{let
mut d=[0;MAX_DEPTH+2];d[1]=n+1;Self{bytes:Vec::new(),word:0,len:0,ends:d,depth:1,seen:[0;SEEN],block_bytes:e,outer_ends:vec![n+1],depths:Vec::new(),}}pub
fn extend(&mut self,e:&[u32])->Result<(),(usize,Flaw)>{let mut d=0;while d<e.len(){let j=RUN-self.len%RUN;let
h=4*self.block_bytes*(self.depths.len()+1);let f=&e[d..e.len().min(d+j.min(h-self.len))];let g=if f.len()==RUN&&self.repeats(f){RUN}else{self.scan(f)};let
m=self.word.wrapping_shl(2*(j-g)as u32);self.bytes.truncate(self.len/RUN*8);self.bytes.extend_from_slice(&m.to_be_bytes());self.len+=g;d+=g;if
g<f.len(){self.check(e[d]).map_err(|l|(d,l))?;}else if self.len==h{self.end_block();}}Ok(())}pub fn solve(self)->Result<Answer,TooDeep>{Answer::new(self.into_forest(),BOUND)}pub
fn into_forest(mut self)->Forest{self.bytes.truncate((self.len+3)/4);if self.depths.len()*self.block_bytes<self.bytes.len(){self.end_block();}Forest{bytes:self.bytes,len:self.len,block_bytes:self.block_bytes,depths:self.depths,}}fn
end_block(&mut self){let f=self.len as u32+1;let g=self.outer_ends.iter().filter(|&&d|d>f).count();let
e=self.ends[1..].iter().rposition(|&d|d!=0).unwrap_or(0).max(self.depth);self.depths.push(Depths{first:self.outer_ends.len(),shallowest:g,deepest:e});self.outer_ends=self.ends[1..=self.depth].to_vec();self.ends[self.depth+1..].fill(0);}fn
repeats(&self,j:&[u32])->bool{let e=self.len as u32+2;let f=self.ends[self.depth];let(g,l)=match self.word.to_be_bytes(){_
if f<e+RUN as u32=>return false,d if d==[SIBLINGS;8]=>(e,1),d if d==[CHAIN;8]=>(f,0),_=>return false,};(0..RUN).fold(0,|h,k|h|j[k]^(g+l*k
as u32))==0}fn scan(&mut self,m:&[u32])->usize{let mut e=self.depth;let mut g=self.word;let mut l=0;for(&d,j)in
m.iter().zip(self.len as u32+2..){let f=std::mem::replace(&mut self.seen[d as usize%SEEN],d)!=d;if e>MAX_DEPTH||d<j||d+f
as u32>self.ends[e]{break;}let h=d==j;self.ends[e+1]=d;e=e-h as usize+f as usize;g=(g<<2)+2*f as u64+h
as u64;l+=1;}self.depth=e;self.word=g;l}fn check(&self,e:u32)->Result<(),Flaw>{let d=self.len+1;let f=self.ends[self.depth];if
e as usize<=d{Err(Flaw::Empty{position:d})}else if e>f{Err(Flaw::Crosses{position:d,outer:self.opener(),end:f})}else
if self.depth>MAX_DEPTH{Err(Flaw::Nested)}else{Ok(())}}fn opener(&self)->usize{let mut d=self.len;let
mut e=0;while e<1{d-=1;e+=Kind::at(&self.bytes,d).descent();}d+1}}}mod code{pub type Code=u16;pub const
TIMES_2:Code=1;pub const TIMES_3:Code=52*TIMES_2;pub const TIMES_5:Code=33*TIMES_3;pub const END:Code=23*TIMES_5;pub
fn value_table(h:Code,g:u64)->Vec<u64>{let mut d=vec![1];for e in 1..h{let(l,j)=match e{TIMES_5.. =>(TIMES_5,5),TIMES_3..
=>(TIMES_3,3),_=>(TIMES_2,2),};let f=d[(e-l)as usize]*j;d.push(if f<=g{f}else{0});}d}}mod greedy{use
super::code::{Code,TIMES_2,TIMES_3};use super::forest::Kind;pub const MULTIPLIERS:[Code;2]=[TIMES_2,TIMES_3];const
NEAR_TURNS:usize=32;#[derive(Clone,Copy)]pub struct State{pub parent:Code,pub turns:u64,}pub const START:State=State{parent:0,turns:0};impl
State{pub fn at(e:usize,d:u64)->State{let f=(1..e).map(|up|MULTIPLIERS[(d>>up&1)as usize]);State{parent:f.sum(),turns:d}}pub
fn step(&mut self,Kind{leaf:j,last:g}:Kind)->Code{let h=|d:u64|MULTIPLIERS[d as usize&1];let State{parent:e,turns:d}=*self;let
f=if g{e}else{e.wrapping_add(h(d))};(self.parent,self.turns)=match(j,g){(true,false)=>(e,d^1),(false,true)=>(f,d&!1),(false,false)=>(f,d<<1),(true,true)=>(e.wrapping_sub(h(d>>1)),(d>>1)^1),};f}}#[derive(Debug)]struct
Factors{values:[Code;4],next_parent:Code,turns:u8,}#[derive(Debug)]struct TurnChange{descent:i8,keep:u64,flip:u64,}fn
four_steps(g:u8,h:u64)->(Factors,u64){let mut d=State{turns:h,..START};let mut f=[0;4];let mut e=0;for(k,j)in
f.iter_mut().enumerate(){e|=(d.turns as u8&1)<<k;*j=d.step(Kind::of(g,k));}(Factors{values:f,next_parent:d.parent,turns:e},d.turns)}#[derive(Debug)]pub
struct Greedy{changes:Vec<TurnChange>,factors:Vec<Factors>,}impl Greedy{pub fn new()->Self{let f=|d:u8|{let
h=(0..4).map(|k|Kind::of(d,k).descent()).sum();let[e,l]=[0,!0].map(|m|four_steps(d,m).1);TurnChange{descent:h,keep:e^l,flip:e}};let
j=|i:usize|four_steps((i/NEAR_TURNS)as u8,(i%NEAR_TURNS)as u64).0;let g=(0..=255).map(f).collect();Self{changes:g,factors:(0..256*NEAR_TURNS).map(j).collect()}}pub
fn walk(&self,h:&mut State,e:&[u8],f:&mut[Code]){for(&d,g)in e.iter().zip(f.chunks_exact_mut(4)){self.leap(h,d,g);}}#[inline]pub
fn leap(&self,d:&mut State,f:u8,g:&mut[Code])->(i8,u8){let h=f as usize*NEAR_TURNS+d.turns as usize%NEAR_TURNS;let
e=&self.factors[..256*NEAR_TURNS][h];(0..4).for_each(|k|g[k]=d.parent.wrapping_add(e.values[k]));d.parent=d.parent.wrapping_add(e.next_parent);(self.turn(&mut
d.turns,f),e.turns)}#[inline]pub fn turn(&self,e:&mut u64,f:u8)->i8{let TurnChange{descent:d,keep:h,flip:g}=self.changes[..256][f
as usize];*e=(e.rotate_left(d as u32)&h)^g;d}}}mod trial{use super::code::{Code,TIMES_3};use super::forest::{Block,Depths,Forest};use
super::greedy::{Greedy,State};pub fn until_overshoot(l:&Greedy,forest:&Forest,values:&[u64])->Option<Vec<u64>>{let
j=|code:&Code|matches!(values.get(*code as usize),Some(1..));let o=|d:&Depths|!j(&(d.deepest as Code*TIMES_3));let
mut e=0;let mut f=Vec::new();let mut h=vec![0;4*forest.block_bytes];for m in 0..=forest.depths.iter().rposition(o)?{f.push(e);let
Block{bytes:g,elements:r,..}=forest.block(m);let d=forest.depths[m];if o(&d){let mut p=State::at(d.first,e);l.walk(&mut
p,g,&mut h);if!h[..r].iter().all(j){return Some(f);}e=p.turns;}else{for&q in g{l.turn(&mut e,q);}}}None}}mod
elders{use super::forest::Kind;#[derive(Clone,Copy)]pub struct Place{pub index:i16,pub depth:i16,}const
FIRST:Place=Place{index:0,depth:0};impl Place{const fn plus(self,d:Self)->Self{Self{index:self.index+d.index,depth:self.depth+d.depth}}}#[derive(Clone,Copy)]struct
Row{elders:[Place;4],count:usize,end:Place,}static ROWS:[Row;256]={let mut rows=[Row{elders:[FIRST;4],count:0,end:FIRST};256];let
mut i=0;while i<4*256{let mut row=rows[i/4];let kind=Kind::of((i/4)as u8,i%4);row.elders[row.count]=row.end;row.count+=!kind.last
as usize;row.end=row.end.plus(Place{index:1,depth:kind.descent()as i16});rows[i/4]=row;i+=1;}rows};pub
fn of(bytes:&[u8])->(Vec<Place>,Place){let mut elders=vec![FIRST;4*bytes.len()];let mut d=0;let mut at=FIRST;for&f
in bytes{let e=&ROWS[f as usize];for(g,h)in elders[d..d+4].iter_mut().zip(e.elders){*g=at.plus(h);}d+=e.count;at=at.plus(e.end);}elders.truncate(d);(elders,at)}}mod
exact{use super::code::{Code,TIMES_2,TIMES_3,TIMES_5};use super::forest::{Forest,Kind};use super::greedy::{Greedy,State,MULTIPLIERS};use
super::needs::sweep;use super::plan::{plan,Plan,TooDeep};#[derive(Debug)]pub struct Exact{plans:Vec<Plan>,needs:Vec<[f64;2]>,chooser:Chooser,}#[derive(Debug,Default)]struct
Chooser{rooms:Vec<f64>,raised:Vec<(i8,Code)>,has_elder:bool,}impl Exact{pub fn new(forest:&Forest,e:&[u64],l:&[u64],d:u64,)->Result<Self,TooDeep>{let
g=plan(forest,e,d as f64)?;let f=vec![[0.0;2];4*forest.block_bytes];let h=l.iter().map(|&j|(d/j.max(1))as
f64).collect();Ok(Self{plans:g,needs:f,chooser:Chooser{rooms:h,..Chooser::default()}})}pub fn walk(&mut
self,o:&Greedy,g:&mut State,e:&[u8],j:&mut[Code]){let Self{plans:v,needs:d,chooser:f}=self;let mut l=match
v.pop().flatten(){Some(w)=>{d[..j.len()].fill([0.0;2]);sweep(e,&w,d).len()as i8-1}None=>{f.has_elder=Kind::of(e[e.len()-1],3).leaf;return
o.walk(g,e,j);}};let t=d.chunks_exact(4).zip(j.chunks_exact_mut(4));for(&h,(d,m))in e.iter().zip(t){let
q=*g;let(r,x)=o.leap(g,h,m);let s=|k:usize|{let p=x as usize>>k&1;f.fits(d[k][p],m[k].wrapping_sub(MULTIPLIERS[p]))};let
u=f.raised.last().map_or(true,|&(at,_)|at+4<l);if u&&(0..4).all(s){l+=r;f.has_elder=Kind::of(h,3).leaf;}else{*g=q;for
k in 0..4{m[k]=f.step(g,&mut l,Kind::of(h,k),d[k]);}}}}}impl Chooser{#[inline]fn fits(&self,d:f64,e:Code)->bool{self.rooms.get(e
as usize).map_or(true,|&f|d<=f)}fn step(&mut self,d:&mut State,f:&mut i8,g:Kind,j:[f64;2])->Code{let
h=d.turns as usize&1;match(self.fits(j[h],d.parent),self.has_elder){(true,_)=>{}(false,false)=>d.turns|=1,(false,true)=>{let
e=[TIMES_2,TIMES_5-TIMES_3][h];self.raised.push((*f,e));d.parent+=e;}}let l=d.step(g);*f+=g.descent();self.has_elder=g.leaf;if
let Some(&(_,e))=self.raised.last().filter(|&(at,_)|at==f){self.raised.pop();d.parent-=e;d.turns&=!1;self.has_elder=false;}l}}}mod
needs{use super::{elders,forest::Kind};const DEPTHS:usize=64;#[derive(Clone,Copy,Debug)]#[repr(align(32))]pub
struct Needs{pub after:[f64;2],pub least:[f64;2],}pub const NOTHING:Needs=Needs{after:[1.0;2],least:[1.0;2]};fn
min(a:f64,b:f64)->f64{if a<b{a}else{b}}pub fn max(a:f64,b:f64)->f64{if a>b{a}else{b}}pub fn sweep(m:&[u8],u:&[Needs],x:&mut[[f64;2]])->Vec<Needs>{let(elders,q)=elders::of(m);let
j=u.len()-1;let r=j as i16-q.depth;let mut e=[NOTHING;DEPTHS+1];e[..=j].copy_from_slice(u);let s=|f:usize|f>0&&!Kind::at(m,f-1).leaf;if
s(q.index as usize){e[j].after=e[j].least;}for p in elders.iter().rev(){let f=p.index as usize;let o=(r+p.depth)as
usize%DEPTHS;let g=std::mem::replace(&mut e[o+1],NOTHING).least;let d=&mut e[o];let l=max(2.0*g[0],d.after[0]);let
h=max(3.0*g[1],d.after[1]);let v=max(5.0*g[0],d.least[0]);let w=max(4.0*g[1],d.least[1]);let t=[min(h,l),min(l,h)];*d=Needs{after:[min(h,v),min(l,w)],least:t};*[&mut
d.least,&mut d.after][s(f)as usize]=t;x[f]=[l,h];}e[..=r as usize].to_vec()}}mod plan{use super::forest::{Depths,Forest};use
super::needs::{max,sweep,Needs,NOTHING};#[derive(Debug,PartialEq)]pub struct TooDeep(pub usize);pub type
Plan=Option<Vec<Needs>>;pub fn plan(forest:&Forest,o:&[u64],e:f64)->Result<Vec<Plan>,TooDeep>{let mut
d=vec![NOTHING];let mut j=Vec::new();let mut h=vec![[0.0;2];4*forest.block_bytes];for f in(0..forest.depths.len()).rev(){if
let Some(g)=skip_if_calm(forest.depths[f],&d,e){d=g;j.push(None);}else{let l=forest.block(f);let g=sweep(l.bytes,&d,&mut
h);if g.iter().any(|h|h.least[0]>e){let m=h.iter().rposition(|&[s,q]|s.min(q)>e);let p=4*(f*forest.block_bytes+l.skipped_bytes);return
Err(TooDeep(p+m.unwrap_or(0)+1));}j.push(Some(std::mem::replace(&mut d,g)));}if o.get(f).map_or(false,|&r|leaves_room(r,&d,e)){j.resize(forest.depths.len(),None);break;}}Ok(j)}fn
leaves_room(o:u64,g:&[Needs],j:f64)->bool{let h=g.len()-1;let mut f=1.0;for(e,m)in g.iter().enumerate().skip(1){let
d=(o>>(h-e)&1)as usize;let l=if e<h{d}else{1-d};if f*m.after[l]>j{return false;}f*=[2.0,3.0][d];}true}fn
skip_if_calm(f:Depths,o:&[Needs],j:f64)->Option<Vec<Needs>>{let mut g=1.0;let mut l=0;for d in 1..=f.deepest{let
e=o.get(d).unwrap_or(&NOTHING).after;let h=g*max(e[0],e[1])>j;let m=h&&e[0]!=e[1];if h&&f.shallowest<d||m&&f.shallowest==d{return
None;}if h{l=d;}g*=if m{5.0}else{3.0};}let p=|d:usize|if d>l{NOTHING}else{o[d]};(g<=j).then(||(0..=f.first).map(p).collect())}}}pub
mod streaming{pub use crate::prahova_valley::{limits::ACCEPTED_N,solver::Answer,solver::Scanner};}}

// Input and output.
pub mod fastio{pub use self::lean_reader::Reader;pub use self::error::{Error,Result};pub use self::{cli::Program,field::Field,label::Label,writer::Writer};mod
cli{use super::{Error,Reader,Result,Writer};use std::io::{self,Write};use std::{env,fs::File,process::ExitCode};pub
struct Program{pub name:&'static str,pub version:&'static str,pub help:&'static str,pub flags:&'static[&'static
str],pub answer:fn(&mut Reader,&mut Writer,&[&str])->Result,}impl Program{pub fn run(&self)->ExitCode{ExitCode::from(match
self.execute(){Ok(e)=>e,Err(d)if d.pipe_closed=>0,Err(d)=>self.tell(1,&d.message),})}fn tell(&self,d:u8,message:&str)->u8{let
_=writeln!(io::stderr(),"{}: {message}",self.name);d}fn execute(&self)->Result<u8>{let Self{name,version,help,..}=self;let
options:String=self.flags.iter().map(|flag|format!("[{flag}] ")).collect();let usage=format!("usage: {name} {options}[FILE]");let
mut path=None;let mut f=Vec::new();for d in env::args_os().skip(1){let word=&*d.to_string_lossy();match(word,self.flags.iter().find(|&&flag|flag==word)){("--help"|"-h",_)=>return
show(&format!("{usage}\n\n{help}\n")),("--version",_)=>return show(&format!("{name} {version}\n")),(_,Some(&flag))=>f.push(flag),_
if path.is_none()&&(word=="-"||!word.starts_with('-'))=>{path=Some(d.clone())}_=>return Ok(self.tell(2,&format!("unexpected {word:?}\n{usage}"))),}}let
mut g=match path.filter(|path|path!="-"){Some(path)=>{let e=|cause|Error::new(format!("cannot read {path:?}: {cause}"));if
std::path::Path::new(&path).is_dir(){std::fs::read(&path).map_err(e)?;}Reader::new(File::open(&path).map_err(e)?)}None=>Reader::new(io::stdin()),};let
mut h=standard_output();(self.answer)(&mut g,&mut h,&f)?;h.finish()?;if g.has_leftovers(){self.tell(0,"warning: more numbers than announced; the rest is ignored");}Ok(0)}}fn
show(e:&str)->Result<u8>{let mut d=standard_output();d.text(e)?;d.finish().map(|()|0)}fn standard_output()->Writer<'static>{#[cfg(unix)]if
let Ok(d)=std::os::unix::io::AsFd::as_fd(&io::stdout()).try_clone_to_owned(){return Writer::of_file(File::from(d));}Writer::new(io::stdout())}}mod
error{use std::io::{self,ErrorKind,Read,Write};use std::{fmt,time::Duration};pub type Result<T=(),E=Error>
=std::result::Result<T,E>;#[derive(Debug)]pub struct Error{pub(super)message:String,pub(super)pipe_closed:bool,}impl
Error{pub fn new(d:String)->Self{Self{message:d,pipe_closed:false}}}impl fmt::Display for Error{fn fmt(&self,d:&mut
fmt::Formatter)->fmt::Result{d.write_str(&self.message)}}impl std::error::Error for Error{}fn retry<T>(mut
e:impl FnMut()->io::Result<T>)->io::Result<T>{loop{let d=e();match d.as_ref().map_err(io::Error::kind){Err(ErrorKind::Interrupted)=>{}Err(ErrorKind::WouldBlock)=>std::thread::sleep(Duration::from_millis(1)),_=>return
d,}}}pub(super)fn read(d:&mut dyn Read,e:&mut[u8])->Result<usize>{retry(||d.read(e)).map_err(|cause|Error::new(format!("cannot read: {cause}")))}pub(super)fn
write(f:&mut dyn Write,mut d:&[u8])->Result{let e=|cause:io::Error|Error{message:format!("cannot write the answer: {cause}"),pipe_closed:cause.kind()==ErrorKind::BrokenPipe,};while!d.is_empty(){match
retry(||f.write(d)).map_err(e)?{0=>return Err(e(ErrorKind::WriteZero.into())),g=>d=&d[g..],}}retry(||f.flush()).map_err(e)}}mod
field{use super::text::MAX_TOKEN;use std::{ops::RangeInclusive,str::FromStr};pub struct Field<T=u64>{pub(super)name:&'static
str,pub(super)range:RangeInclusive<T>,pub(super)allowed:String,}impl Field{pub fn new(d:&'static str,range:RangeInclusive<u64>)->Self{Self{name:d,allowed:format!("{} to {}",range.start(),range.end()),range}}}impl<T:Ord+FromStr>Field<T>{pub
fn worded(self,d:String)->Self{Self{allowed:d,..self}}}}mod label{const WIDTH:usize=24;#[derive(Clone,Copy,Default)]#[repr(align(32))]pub
struct Label{text:[u8;WIDTH],pub(super)len:u8,}impl Label{pub fn new(g:u64,f:u8)->Self{let d=g.to_string();let
mut e=[f;WIDTH];e[..d.len()].copy_from_slice(d.as_bytes());Self{text:e,len:d.len()as u8+1}}#[inline]pub(super)fn
copy_to(&self,d:&mut[u8])->usize{d[..16].copy_from_slice(&self.text[..16]);if self.len>16{d[16..WIDTH].copy_from_slice(&self.text[16..]);}self.len
as usize}}}mod plain{use super::Field;pub(super)const BATCH:usize=2048;const PAUSE:usize=32;const POWERS:[u64;9]=[1,10,100,1000,10_000,100_000,1_000_000,10_000_000,100_000_000];pub(super)fn
batch_len(d:usize,e:usize)->usize{(e-d).min(BATCH-d%BATCH)}#[inline]pub(super)fn narrowed(d:u64)->Result<u32,&'static
str>{std::convert::TryFrom::try_from(d).map_err(|_|"is too large")}pub(super)fn narrow(g:&[u8],l:&Field,s:bool,h:&mut[u32])->(usize,usize){let
mut d=0;let mut e=0;while d<h.len(){let f=first_digit(g,e);match digits(g,f){Some((j,p))if l.range.contains(&j)&&narrowed(j).is_ok()=>{h[d]=j
as u32;e=p;}_=>break,}if s&&d%PAUSE==0{#[cfg(target_arch="x86_64")]{let q=&mut h[d..];let o=first_digit(g,e)-f;let
r=super::avx2::runs::parse(&g[f..],e-f,o,l,q);let m=r.max(1)-1;d+=m;e+=m*o;}}d+=1;}(d,e)}#[inline]fn
first_digit(e:&[u8],d:usize)->usize{let d=skip_blanks(e,d);d+(e.get(d)==Some(&b'+'))as usize}#[inline]pub(super)fn
skip_blanks(f:&[u8],d:usize)->usize{d+f[d..].iter().take_while(|e|e.is_ascii_whitespace()).count()}#[inline(always)]pub(super)fn
digits(l:&[u8],g:usize)->Option<(u64,usize)>{let mut e=0u64;let mut d=g;for _ in 0..3{let h=l.get(d..d+9)?;let(j,f)=leading_digits(h);e=e.checked_mul(POWERS[f])?.checked_add(j)?;d+=f;if
h[f].is_ascii_whitespace()&&d>g{return Some((e,d));}}None}#[inline]fn leading_digits(l:&[u8])->(u64,usize){const
ONES:u64=u64::MAX/255;let mut e=[0;8];e.copy_from_slice(&l[..8]);let d=u64::from_le_bytes(e)^(ONES*b'0'
as u64);let j=((d|d.wrapping_add(ONES*118))&(ONES*128)).trailing_zeros()/8;let g=d.checked_shl(64-8*j).unwrap_or(0);let
h=(g*10+(g>>8))&0x00FF_00FF_00FF_00FF;let f=(h*100+(h>>16))&0xFFFF_0000_FFFF;((f&0xFFFF)*10_000+(f>>32),j
as usize)}}mod text{pub(super)const READ_SIZE:usize=1<<16;pub(super)const MAX_TOKEN:usize=4096;pub(super)const
CTRL_Z:char='\x1a';pub(super)fn is_more_input(d:impl Iterator<Item=char>)->bool{d.take_while(|&c|c!=CTRL_Z).any(|c|!c.is_whitespace()&&!is_invisible(c))}pub(super)fn
is_invisible(c:char)->bool{matches!(c as u32,0x200B..=0x200F|0x202A..=0x202E|0x2060|0xFEFF)}}#[cfg_attr(not(unix),allow(dead_code))]mod
writer{use super::{error::write,Label,Result};use std::fs::File;use std::io::{Seek,Write};const BLOCK:usize=1<<16;const
FILE_BLOCK:usize=1<<18;const MARGIN:usize=1024;pub struct Writer<'a>{output:Box<dyn Write+'a>,buffer:Vec<u8>,block:usize,len:usize,}impl<'a>Writer<'a>{pub
fn new(e:impl Write+'a)->Self{let d=vec![0;FILE_BLOCK+1+MARGIN];Self{output:Box::new(e),buffer:d,block:BLOCK,len:0}}pub(super)fn
of_file(mut d:File)->Self{Self{block:d.stream_position().map_or(BLOCK,|_|FILE_BLOCK),..Self::new(d)}}#[inline]pub
fn labels(&mut self,d:[&Label;4])->Result{self.put(|f|d.iter().fold(0,|at,e|at+e.copy_to(&mut f[at..])))}pub
fn repeat(&mut self,h:[&Label;4],mut g:usize)->Result{let f:usize=h.iter().map(|l|l.len as usize).sum();while
g>0{let d=self.len;let e=g.min((self.block-self.len)/f.max(1));self.labels(h)?;while self.len<d+e*f&&e>1{let
j=(self.len-d).min(d+e*f-self.len);self.buffer.copy_within(d..d+j,self.len);self.len+=j;}g-=e.max(1);}Ok(())}pub
fn text(&mut self,f:&str)->Result{f.as_bytes().chunks(MARGIN).try_for_each(|d|{self.put(|e|{e[..d.len()].copy_from_slice(d);d.len()})})}pub
fn finish(mut self)->Result{if let Some(d@b' ')=self.buffer[..self.len].last_mut(){*d=b'\n';}self.send(self.len)}#[inline(always)]fn
put(&mut self,d:impl FnOnce(&mut[u8])->usize)->Result{self.len+=d(&mut self.buffer[self.len..self.len+MARGIN]);if
self.len>self.block{self.send(self.block)?;}Ok(())}#[cold]fn send(&mut self,d:usize)->Result{let e=write(&mut
self.output,&self.buffer[..d]);self.buffer.copy_within(d..self.len,0);self.len-=d;e}}}#[cfg(target_arch="x86_64")]#[allow(unsafe_code)]mod
avx2{pub mod runs{use crate::fastio::Field;use std::arch::x86_64::*;pub fn parse(e:&[u8],f:usize,d:usize,l:&Field,h:&mut[u32])->usize{if
f>8||d>16||e.len()<16||!is_x86_feature_detected!("avx2"){return 0;}let mut g=[b'0';16];let mut j=[255;16];for
i in 0..d{(g[i],j[i])=if i<f{(b'0',9)}else{(e[i],0)};}let m=h.len().min((e.len()-16)/d+1);unsafe{eights(e,f,d,[g,j],l,&mut
h[..m])}}#[target_feature(enable="avx2")]unsafe fn eights(ac:&[u8],ae:usize,q:usize,ab:[[u8;16];2],j:&Field,y:&mut[u32],)->usize{unsafe{let[x,aa]:[__m256i;2]=std::mem::transmute(ab.map(|w|[w;2]));let
z=_mm256_set1_epi64x(64-8*ae as i64);let m=_mm256_set1_epi32((*j.range.start()).min(1<<30)as i32);let
max=_mm256_set1_epi32((*j.range.end()).min(1<<30)as i32);let mut e=0;for s in y.chunks_exact_mut(8){let
mut d=[m;4];let mut f=_mm256_setzero_si256();for(k,p)in d.iter_mut().enumerate(){let l=ac.as_ptr().add((e+k)*q);let
r=_mm256_loadu2_m128i(l.add(4*q).cast(),l.cast());*p=_mm256_sub_epi8(r,x);f=_mm256_max_epu8(f,*p);}for
k in 0..2{let g=_mm256_unpacklo_epi64(d[2*k],d[2*k+1]);let g=_mm256_sllv_epi64(g,z);let ad=_mm256_maddubs_epi16(g,_mm256_set1_epi16(1<<8|10));d[k]=_mm256_madd_epi16(ad,_mm256_set1_epi32(1<<16|100));}let
v=_mm256_packus_epi32(d[0],d[1]);let h=_mm256_madd_epi16(v,_mm256_set1_epi32(1<<16|10_000));let t=_mm256_min_epi32(_mm256_max_epi32(h,m),max);let
u=_mm256_subs_epu8(f,aa);let o=_mm256_or_si256(u,_mm256_xor_si256(h,t));if _mm256_testz_si256(o,o)==0{break;}_mm256_storeu_si256(s.as_mut_ptr().cast(),h);e+=8;}e}}}}mod
lean_reader{use super::plain::{self,BATCH};use super::text::{is_invisible,is_more_input,CTRL_Z,MAX_TOKEN,READ_SIZE};use
super::{error::read,Error,Field,Result};use std::io::{self,BufRead,BufReader,Read};use std::{ops::RangeInclusive,str::FromStr};pub
struct Reader<'a>{input:BufReader<Box<dyn Read+'a>>,first:Option<u8>,read:usize,}impl<'a>Reader<'a>{pub
fn new(d:impl Read+'a)->Self{Self::with_read_size(d,READ_SIZE)}pub(super)fn with_read_size(d:impl Read+'a,e:usize)->Self{Self{input:BufReader::with_capacity(e,Box::new(d)),first:None,read:0}}pub
fn count(&mut self,e:&'static str,d:RangeInclusive<usize>)->Result<usize>{Ok(self.careful(&Field::new(e,*d.start()as
u64..=*d.end()as u64))?as usize)}pub fn batches(&mut self,f:&Field,j:usize,mut p:impl FnMut(&[u32])->Result<(),(usize,String)>,)->Result{let
mut l=[0;BATCH];let mut e=0;while e<j{let g=&mut l[..plain::batch_len(e,j)];let(mut d,m)=plain::narrow(self.unread(),f,true,g);self.input.consume(m);self.read+=d;if
d==0{let q=plain::narrowed(self.careful(f)?);g[0]=q.map_err(|h|self.refusal(f,e+1,0,h))?;d=1;}e+=d;p(&g[..d]).map_err(|(o,h)|{self.refusal(f,e,(d-1).saturating_sub(o),&h)})?;}Ok(())}fn
refusal(&self,field:&Field,position:usize,back:usize,why:&str)->Error{Error::new(format!("number {}: {}{} {why}",self.read-back,field.name,position-back))}pub(super)fn
has_leftovers(&self)->bool{let f=self.first.unwrap_or(0);let mut e=self.input.buffer();is_more_input(std::iter::from_fn(||{let(c,d)=(1..=e.len()).find_map(|d|Some((decode(f,&e[..d])?,d)))?;e=&e[d..];Some(c)}))}fn
unread(&self)->&[u8]{match self.first{Some(0xFE|0xFF)=>&[],_=>self.input.buffer(),}}fn careful<T:Ord+FromStr>(&mut
self,field:&Field<T>)->Result<T>{let mut token=String::new();while token.len()<=MAX_TOKEN{match self.next_char()?{Some(CTRL_Z)=>self.input=Reader::new(io::empty()).input,Some(c)if
token.is_empty()&&(c.is_whitespace()||is_invisible(c))=>{}Some(c)if!c.is_whitespace()=>token.push(c),_=>break,}}self.read+=1;let
flaw=match token.trim_end_matches(is_invisible).parse(){_ if token.is_empty()=>"is missing".into(),_
if token.len()>MAX_TOKEN=>"is too long".into(),Ok(d)if field.range.contains(&d)=>return Ok(d),_=>format!("= {:?} is not a whole number from {}",format!("{token:.24}"),field.allowed),};Err(Error::new(format!("number {}: {} {flaw}",self.read,field.name.trim_end())))}fn
next_char(&mut self)->Result<Option<char>>{let mut e=[0;4];let mut d=0;while read(&mut self.input,&mut
e[d..=d])?>0{d+=1;if let Some(c)=decode(*self.first.get_or_insert(e[0]),&e[..d]){return Ok(Some(c));}}Ok((d>0).then_some('?'))}}fn
decode(g:u8,d:&[u8])->Option<char>{let c=match(g,d){(0xFF,&[f,e])|(0xFE,&[e,f])=>{char::from_u32(256*e
as u32+f as u32)}(0xFE|0xFF,_)=>return None,_=>match std::str::from_utf8(d){Err(h)if h.error_len().is_none()=>return
None,j=>j.unwrap_or("").chars().next(),},};c.or(Some('?'))}}}
