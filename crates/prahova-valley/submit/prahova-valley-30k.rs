// Prahova Valley (IIOT 2026).
//
// Task: R[i] is the first position after i whose value V[i] does not divide. Given R, find the
// lexicographically smallest V with values up to 2^50.
//
// Method: the intervals [i, R[i]) form a forest. Siblings take their parent's value times 2, 3, 2,
// 3, ..., and the last takes it as it is. Where that passes 2^50, a pass from the right looks ahead.
//
// Generated from crates/prahova-valley. The editorial is crates/prahova-valley/README.md.
// The library fastio, at the end, reads and writes. Its unused parts were left out.
// Compile with: rustc -O prahova-valley-30k.rs

#![allow(dead_code,unused_imports,unused_unsafe)]use crate::fastio::{Field,Program,Reader,Result,Writer};use
crate::prahova_valley::streaming::{Answer,Scanner,I};use std::process::ExitCode;const AD:&str="\
Prints the smallest V, with values up to 2^50, for which Ri is the first later position
whose value Vi does not divide.

Input: FILE or standard input, with N, then R1 ... RN.
Limits: 1 <= N <= 5 * 10^7, i + 1 <= Ri <= N + 1.";fn main()->ExitCode{let(name,version)=("prahova-valley","0.1.0");Program{name,version,help:AD,flags:&[],answer:bj}.run()}fn
bj(u:&mut Reader,output:&mut Writer,_flags:&[&str])->Result{let n=u.count("N",1..=I)?;let ak=Field::new("R",2..=n
as u64+1).worded(format!("i + 1 to N + 1 = {}",n+1));let mut eb=Scanner::new(n as u32);u.batches(&ak,n,|ba|{eb.extend(ba).map_err(|(j,flaw)|(j,flaw.to_string()))})?;output::write(eb.solve()?,output)}mod
output{use super::Answer;use crate::fastio::{Label,Result,Writer};pub fn write(bj:Answer,output:&mut
Writer)->Result{let er=|&m:&u64|if m>0{Label::new(m,b' ')}else{Label::default()};let bg:Vec<Label> =bj.values.iter().map(er).collect();bj.for_each_piece(|q,bt|{let(bg,cw,mut
cp)=(&bg[..],&Label::default(),q.chunks_exact(4));let label=|code:u16|&bg[code as usize];let y=|q:&[u16]|[label(q[0]),label(q[1]),label(q[2]),label(q[3])];if
bt>1{return output.repeat(y(q),bt);}cp.try_for_each(|q|output.labels(y(q)))?;let mut av=cp.remainder().iter();av.try_for_each(|&code|output.labels([label(code),cw,cw,cw]))})}}pub
mod prahova_valley{use self::limits::I;use crate::fastio::{Error,Result};mod limits{pub const I:usize=50_000_000;}mod
messages{use super::solver::{Flaw,TooDeep,B};use crate::fastio::Error;use std::fmt;impl fmt::Display
for Flaw{fn fmt(&self,v:&mut fmt::Formatter)->fmt::Result{match self{Flaw::Empty{position}=>write!(v,"is below i + 1 = {}",position+1),Flaw::Crosses{position,outer,end}=>write!(v,"is above R{outer} = {end}: the intervals of positions {outer} and {position} cross"),Flaw::Nested=>write!(v,"lies in {} nested intervals, so {NO_V}",B+1),}}}const
NO_V:&str="no V within 2^50 exists";impl From<TooDeep>for Error{fn from(TooDeep(i):TooDeep)->Self{Self::new(format!("number {}: R{i} starts intervals so deep that {NO_V}",i+1))}}}mod
solver{pub use self::{plan::TooDeep,scan::Flaw,scan::Scanner};use self::{code::Code,exact::Exact,forest::Forest,greedy::Greedy};pub
const B:usize=50;pub const W:u64=1<<B;#[derive(Debug)]pub struct Answer{pub values:Vec<u64>,forest:Forest,greedy:Greedy,exact:Option<Exact>,}impl
Answer{pub fn new(forest:Forest,w:u64)->Result<Self,TooDeep>{let(greedy,mut exact)=(Greedy::new(),None);let
mut t=code::ee(code::H,w);if let Some(bw)=trial::fj(&greedy,&forest,&t){t=code::ee(code::AC,w);exact=Some(Exact::new(&forest,&bw,&t,w)?);}Ok(Self{values:t,forest,greedy,exact})}pub
fn for_each_piece<E>(mut self,br:impl FnMut(&[Code],usize)->Result<(),E>,)->Result<(),E>{let(greedy,exact,mut
l)=(&self.greedy,&mut self.exact,greedy::AA);let az=|e:&[u8],q:&mut[Code]|match exact{Some(exact)=>exact.walk(greedy,&mut
l,e,q),None=>greedy.walk(&mut l,e,q),};self.forest.for_each_piece(az,br)}}pub mod forest{use super::code::Code;pub
const S:u8=0xFF;pub const N:u8=0;#[derive(Clone,Copy)]pub struct Kind{pub leaf:bool,pub last:bool,}impl
Kind{pub const fn of(p:u8,k:usize)->Kind{let dh=p>>(6-2*k);Kind{leaf:dh&1!=0,last:dh&2==0}}#[inline]pub
fn at(e:&[u8],j:usize)->Kind{Kind::of(e[j/4],j%4)}pub const fn descent(self)->i8{1-self.leaf as i8-self.last
as i8}}#[derive(Debug)]pub struct Forest{pub bytes:Vec<u8>,pub len:usize,pub block_len:usize,pub depths:Vec<Depths>,}#[derive(Clone,Copy,Debug)]pub
struct Depths{pub first:usize,pub shallowest:usize,pub deepest:usize,}pub struct Block<'a>{pub bytes:&'a[u8],pub
skipped:usize,pub len:usize,pub depths:Depths,}impl Forest{pub fn block(&self,j:usize)->Block<'_>{let
o=j*self.block_len;let e=&self.bytes[o..self.bytes.len().min(o+self.block_len)];let fi=matches!(e[0],S|N)&&e.starts_with(&e[1..]);let
bb=if fi{e.len().saturating_sub(2)}else{0};let d=(self.len-4*o).min(4*e.len())-4*bb;Block{bytes:&e[bb..],skipped:bb,len:d,depths:self.depths[j]}}pub
fn for_each_piece<E>(&self,mut az:impl FnMut(&[u8],&mut[Code]),mut br:impl FnMut(&[Code],usize)->Result<(),E>,)->Result<(),E>{let
mut q=Vec::new();for j in 0..self.depths.len(){let Block{bytes:e,skipped:bb,len:d,..}=self.block(j);q.resize(4*e.len(),0);az(e,&mut
q);if bb>0{br(&q[..4],bb)?;}br(&q[..d],1)?;}Ok(())}}}mod scan{use super::forest::{Depths,Forest,Kind,N,S};use
super::{Answer,TooDeep,W,B};const C:usize=32;const R:usize=1024;const AB:usize=1024;#[derive(Debug,PartialEq)]pub
enum Flaw{Empty{position:usize},Crosses{position:usize,outer:usize,end:u32},Nested,}pub struct Scanner{bytes:Vec<u8>,word:u64,len:usize,ends:[u32;B+2],depth:usize,seen:[u32;R],block_len:usize,outer_ends:Vec<u32>,depths:Vec<Depths>,}impl
Scanner{pub fn new(n:u32)->Self{Self::with_block_len(n,AB)}pub fn with_block_len(n:u32,aj:usize)->Self{let
mut ak=[0;B+2];ak[0]=n+1;Self{bytes:Vec::new(),word:0,len:0,ends:ak,depth:0,seen:[0;R],block_len:aj,outer_ends:vec![n+1],depths:Vec::new(),}}pub
fn extend(&mut self,ba:&[u32])->Result<(),(usize,Flaw)>{let mut ad=0;while ad<ba.len(){let z=C-self.len%C;let
di=4*self.block_len*(self.depths.len()+1);let al=&ba[ad..ba.len().min(ad+z.min(di-self.len))];let bi=if
al.len()==C&&self.repeats(al){C}else{self.scan(al)};let word=self.word.wrapping_shl(2*(z-bi)as u32);self.bytes.truncate(self.len/C*8);self.bytes.extend_from_slice(&word.to_be_bytes());self.len+=bi;ad+=bi;if
bi<al.len(){self.check(ba[ad]).map_err(|flaw|(ad,flaw))?;}else if self.len==di{self.end_block();}}Ok(())}pub
fn solve(self)->Result<Answer,TooDeep>{Answer::new(self.into_forest(),W)}pub fn into_forest(mut self)->Forest{self.bytes.truncate((self.len+3)/4);if
self.depths.len()*self.block_len<self.bytes.len(){self.end_block();}Forest{bytes:self.bytes,len:self.len,block_len:self.block_len,depths:self.depths}}fn
end_block(&mut self){let(open,position)=(self.depth.wrapping_add(1),self.len as u32+1);let cj=self.outer_ends.iter().filter(|&&end|end>position).count();let
cb=self.ends.iter().rposition(|&end|end!=0).unwrap_or(0).max(open);self.depths.push(Depths{first:self.outer_ends.len(),shallowest:cj,deepest:cb});self.outer_ends=self.ends[..open].to_vec();self.ends[open..].fill(0);}fn
repeats(&self,al:&[u32])->bool{let(af,ah)=(self.len as u32+2,self.ends[self.depth]);let(ae,bc)=match
self.word.to_be_bytes(){_ if ah<af+C as u32=>return false,e if e==[S;8]=>(af,1),e if e==[N;8]=>(ah,0),_=>return
false,};(0..C).fold(0,|ey,k|ey|al[k]^(ae+bc*k as u32))==0}fn scan(&mut self,al:&[u32])->usize{let(mut
f,mut word,mut bi)=(self.depth,self.word,0);for(&end,af)in al.iter().zip(self.len as u32+2..){let cx=std::mem::replace(&mut
self.seen[end as usize%R],end)!=end;if f>B||end<af||end+cx as u32>self.ends[f]{break;}let ao=end==af;self.ends[f+1]=end;f=f.wrapping_sub(ao
as usize).wrapping_add(cx as usize);word=(word<<2)+2*cx as u64+ao as u64;bi+=1;}(self.depth,self.word)=(f,word);bi}fn
check(&self,end:u32)->Result<(),Flaw>{let(position,ah)=(self.len+1,self.ends[self.depth]);if end as usize<=position{Err(Flaw::Empty{position})}else
if end>ah{Err(Flaw::Crosses{position,outer:self.opener(),end:ah})}else if self.depth>B{Err(Flaw::Nested)}else{Ok(())}}fn
opener(&self)->usize{let(mut j,mut ac)=(self.len,0);while ac<1{j-=1;ac+=Kind::at(&self.bytes,j).descent();}j+1}}}mod
code{pub type Code=u16;pub const G:Code=1;pub const A:Code=52*G;pub const H:Code=33*A;pub const AC:Code=23*H;pub
fn ee(end:Code,w:u64)->Vec<u64>{let mut t=vec![1];for code in 1..end{let(bc,fa)=match code{H.. =>(H,5),A..
=>(A,3),_=>(G,2),};let m=t[(code-bc)as usize]*fa;t.push(if m<=w{m}else{0});}t}}mod greedy{use super::code::{Code,G,A};use
super::forest::Kind;pub const M:[Code;2]=[G,A];const D:usize=32;#[derive(Clone,Copy)]pub struct State{pub
parent:Code,pub turns:u64,}pub const AA:State=State{parent:0,turns:0};impl State{pub fn at(f:usize,g:u64)->State{let
eu=(1..f).map(|up|M[(g>>up&1)as usize]);State{parent:eu.sum(),turns:g}}pub fn step(&mut self,Kind{leaf:ao,last:ar}:Kind)->Code{let
dx=|g:u64|M[g as usize&1];let State{parent:s,turns:g}=*self;let m=if ar{s}else{s.wrapping_add(dx(g))};(self.parent,self.turns)=match(ao,ar){(true,false)=>(s,g^1),(false,true)=>(m,g&!1),(false,false)=>(m,g<<1),(true,true)=>(s.wrapping_sub(dx(g>>1)),(g>>1)^1),};m}#[inline]pub
fn look_up<T>(self,bz:&[T],p:u8)->&T{&bz[..256*D][p as usize*D+self.turns as usize%D]}}#[derive(Debug)]struct
Factors{values:[Code;4],next_parent:Code,}#[derive(Debug)]struct TurnChange{descent:i8,keep:u64,flip:u64,}type
FourSteps=([(State,Code);4],State);fn dp(p:u8,g:u64)->FourSteps{let mut l=State{turns:g,..AA};([0,1,2,3].map(|k|(l,l.step(Kind::of(p,k)))),l)}pub
fn bz<T>(el:fn(FourSteps)->T)->Vec<T>{let by=|i:usize|dp((i/D)as u8,(i%D)as u64);(0..256*D).map(by).map(el).collect()}#[derive(Debug)]pub
struct Greedy{changes:Vec<TurnChange>,factors:Vec<Factors>,}impl Greedy{pub fn new()->Self{let eg=|p:u8|{let
ac=(0..4).map(|k|Kind::of(p,k).descent()).sum();let[dq,eo]=[0,!0].map(|g|dp(p,g).1.turns);TurnChange{descent:ac,keep:dq^eo,flip:dq}};let
be=|(by,end):FourSteps|Factors{values:by.map(|(_,m)|m),next_parent:end.parent,};Self{changes:(0..=255).map(eg).collect(),factors:bz(be)}}pub
fn walk(&self,l:&mut State,e:&[u8],q:&mut[Code]){for(&p,y)in e.iter().zip(q.chunks_exact_mut(4)){self.leap(l,p,y);}}#[inline]pub
fn leap(&self,l:&mut State,p:u8,y:&mut[Code])->i8{let be=l.look_up(&self.factors,p);(0..4).for_each(|k|y[k]=l.parent.wrapping_add(be.values[k]));l.parent=l.parent.wrapping_add(be.next_parent);self.turn(&mut
l.turns,p)}#[inline]pub fn turn(&self,g:&mut u64,p:u8)->i8{let TurnChange{descent:ac,keep:cv,flip:cs}=self.changes[..256][p
as usize];*g=(g.rotate_left(ac as u32)&cv)^cs;ac}}}mod trial{use super::code::{Code,A};use super::forest::{Block,Depths,Forest};use
super::greedy::{Greedy,State};pub fn fj(greedy:&Greedy,forest:&Forest,t:&[u64])->Option<Vec<u64>>{let
bf=|code:&Code|matches!(t.get(*code as usize),Some(1..));let ds=|r:&Depths|!bf(&(r.deepest as Code*A));let(mut
g,mut dg,mut q)=(0,Vec::new(),vec![0;4*forest.block_len]);for j in 0..=forest.depths.iter().rposition(ds)?{dg.push(g);let
Block{bytes:e,len:d,depths:r,..}=forest.block(j);if ds(&r){let mut l=State::at(r.first,g);greedy.walk(&mut
l,e,&mut q);if!q[..d].iter().all(bf){return Some(dg);}g=l.turns;}else{for&p in e{greedy.turn(&mut g,p);}}}None}}mod
elders{use super::forest::Kind;#[derive(Clone,Copy)]pub struct Place{pub index:i16,pub depth:i16,}const
K:Place=Place{index:0,depth:0};impl Place{const fn plus(self,ch:Self)->Self{Self{index:self.index+ch.index,depth:self.depth+ch.depth}}}#[derive(Clone,Copy)]struct
Row{elders:[Place;4],count:usize,end:Place,}static AG:[Row;256]={let mut dc=[Row{elders:[K;4],count:0,end:K};256];let
mut i=0;while i<4*256{let(mut aq,kind)=(dc[i/4],Kind::of((i/4)as u8,i%4));aq.elders[aq.count]=aq.end;aq.count+=!kind.last
as usize;aq.end=aq.end.plus(Place{index:1,depth:kind.descent()as i16});dc[i/4]=aq;i+=1;}dc};pub fn of(e:&[u8])->(Vec<Place>,Place){let(mut
elders,mut h,mut at)=(vec![K;4*e.len()],0,K);for&p in e{let aq=&AG[p as usize];for(bk,ch)in elders[h..h+4].iter_mut().zip(aq.elders){*bk=at.plus(ch);}(h,at)=(h+aq.count,at.plus(aq.end));}elders.truncate(h);(elders,at)}}mod
exact{use super::code::{Code,G,A,H};use super::forest::{Forest,Kind};use super::greedy::{bz,Greedy,State,M};use
super::needs::cl;use super::plan::{plan,Plan,TooDeep};#[derive(Debug)]pub struct Exact{plans:Vec<Plan>,needs:Vec<[f64;2]>,turns:Vec<u8>,chooser:Chooser,}#[derive(Debug,Default)]struct
Chooser{rooms:Vec<f64>,raised:Vec<(i8,Code)>,has_elder:bool,}impl Exact{pub fn new(forest:&Forest,bw:&[u64],t:&[u64],w:u64,)->Result<Self,TooDeep>{let
mut needs=vec![[0.0;2];4*forest.block_len];let ay=plan(forest,bw,w as f64,&mut needs)?;let g=bz(|(by,_)|(0..4).map(|k|(by[k].0.turns
as u8&1)<<k).sum());let db=t.iter().map(|&m|(w/m.max(1))as f64).collect();Ok(Self{plans:ay,needs,turns:g,chooser:Chooser{rooms:db,..Chooser::default()}})}pub
fn walk(&mut self,greedy:&Greedy,l:&mut State,e:&[u8],q:&mut[Code]){let Self{plans:ay,needs,turns:g,chooser:bd}=self;let
mut f=match ay.pop().flatten(){Some(aa)=>{needs[..q.len()].fill([0.0;2]);cl(e,&aa,needs).len()as i8-1}None=>{bd.has_elder=Kind::of(e[e.len()-1],3).leaf;return
greedy.walk(l,e,q);}};let bn=needs.chunks_exact(4).zip(q.chunks_exact_mut(4));for(&p,(needs,y))in e.iter().zip(bn){let
df=*l;let(ac,g)=(greedy.leap(l,p,y),*df.look_up(g,p));let bf=|k:usize|{let am=g as usize>>k&1;bd.fits(needs[k][am],y[k].wrapping_sub(M[am]))};let
eq=bd.raised.last().map_or(true,|&(at,_)|at+4<f);if eq&&(0..4).all(bf){f+=ac;bd.has_elder=Kind::of(p,3).leaf;}else{*l=df;for
k in 0..4{y[k]=bd.step(l,&mut f,Kind::of(p,k),needs[k]);}}}}}impl Chooser{#[inline]fn fits(&self,ew:f64,s:Code)->bool{self.rooms.get(s
as usize).map_or(true,|&z|ew<=z)}fn step(&mut self,l:&mut State,f:&mut i8,kind:Kind,needs:[f64;2])->Code{let
am=l.turns as usize&1;match(self.fits(needs[am],l.parent),self.has_elder){(true,_)=>{}(false,false)=>l.turns|=1,(false,true)=>{let
cc=[G,H-A][am];self.raised.push((*f,cc));l.parent+=cc;}}let m=l.step(kind);(*f,self.has_elder)=(*f+kind.descent(),kind.leaf);if
let Some(&(_,cc))=self.raised.last().filter(|&(at,_)|at==f){self.raised.pop();(l.parent,l.turns)=(l.parent-cc,l.turns&!1);self.has_elder=false;}m}}}mod
needs{use super::{elders,forest::Kind};const X:usize=64;#[derive(Clone,Copy,Debug)]#[repr(align(32))]pub
struct Needs{pub after:[f64;2],pub least:[f64;2],}pub const F:Needs=Needs{after:[1.0;2],least:[1.0;2]};fn
x(a:f64,b:f64)->f64{if a<b{a}else{b}}pub fn ag(a:f64,b:f64)->f64{if a>b{a}else{b}}pub fn cl(e:&[u8],aa:&[Needs],v:&mut[[f64;2]])->Vec<Needs>{let((elders,end),ah)=(elders::of(e),aa.len()-1);let
dm=ah as i16-end.depth;let mut bo=[F;X+1];bo[..=ah].copy_from_slice(aa);let dt=|j:usize|j>0&&!Kind::at(e,j-1).leaf;if
dt(end.index as usize){bo[ah].after=bo[ah].least;}for bk in elders.iter().rev(){let(j,f)=(bk.index as
usize,(dm+bk.depth)as usize%X);let ci=std::mem::replace(&mut bo[f+1],F).least;let af=&mut bo[f];let bu=ag(2.0*ci[0],af.after[0]);let
bs=ag(3.0*ci[1],af.after[1]);let en=ag(5.0*ci[0],af.least[0]);let y=ag(4.0*ci[1],af.least[1]);let au=[x(bs,bu),x(bu,bs)];*af=Needs{after:[x(bs,en),x(bu,y)],least:au};*[&mut
af.least,&mut af.after][dt(j)as usize]=au;v[j]=[bu,bs];}bo[..=dm as usize].to_vec()}}mod plan{use super::forest::{Depths,Forest};use
super::needs::{ag,cl,Needs,F};#[derive(Debug,PartialEq)]pub struct TooDeep(pub usize);pub type Plan=Option<Vec<Needs>>;pub
fn plan(forest:&Forest,bw:&[u64],w:f64,needs:&mut[[f64;2]],)->Result<Vec<Plan>,TooDeep>{let(mut aa,mut
ay)=(vec![F],Vec::new());for j in(0..forest.depths.len()).rev(){if let Some(cf)=ff(forest.depths[j],&aa,w){aa=cf;ay.push(None);}else{let
ai=forest.block(j);let cf=cl(ai.bytes,&aa,needs);if cf.iter().any(|needs|needs.least[0]>w){let cq=needs.iter().rposition(|&[bu,bs]|bu.min(bs)>w);let
o=4*(j*forest.block_len+ai.skipped);return Err(TooDeep(o+cq.unwrap_or(0)+1));}ay.push(Some(std::mem::replace(&mut
aa,cf)));}if bw.get(j).map_or(false,|&g|et(g,&aa,w)){ay.resize(forest.depths.len(),None);break;}}Ok(ay)}fn
et(g:u64,aa:&[Needs],w:f64)->bool{let(ah,mut s)=(aa.len()-1,1.0);for(f,needs)in aa.iter().enumerate().skip(1){let
am=(g>>(ah-f)&1)as usize;let bk=if f<ah{am}else{1-am};if s*needs.after[bk]>w{return false;}s*=[2.0,3.0][am];}true}fn
ff(r:Depths,aa:&[Needs],w:f64)->Option<Vec<Needs>>{let(mut co,mut dk)=(1.0,0);for f in 1..=r.deepest{let
ab=aa.get(f).unwrap_or(&F).after;let cu=co*ag(ab[0],ab[1])>w;let du=cu&&ab[0]!=ab[1];if cu&&r.shallowest<f||du&&r.shallowest==f{return
None;}if cu{dk=f;}co*=if du{5.0}else{3.0};}let ex=|f:usize|if f>dk{F}else{aa[f]};(co<=w).then(||(0..=r.first).map(ex).collect())}}}pub
mod streaming{pub use crate::prahova_valley::{limits::I,solver::Answer,solver::Scanner};}}

// Input and output.
pub mod fastio{pub use self::lean_reader::Reader;pub use self::error::{Error,Result};pub use self::{cli::Program,field::Field,label::Label,writer::Writer};mod
cli{use super::{Error,Reader,Result,Writer};use std::io::{self,Write};use std::{env,fs::File,process::ExitCode};pub
struct Program{pub name:&'static str,pub version:&'static str,pub help:&'static str,pub flags:&'static[&'static
str],pub answer:fn(&mut Reader,&mut Writer,&[&str])->Result,}impl Program{pub fn run(&self)->ExitCode{ExitCode::from(match
self.execute(){Ok(code)=>code,Err(error)if error.pipe_closed=>0,Err(error)=>self.tell(1,&error.message),})}fn
tell(&self,code:u8,message:&str)->u8{let _=writeln!(io::stderr(),"{}: {message}",self.name);code}fn execute(&self)->Result<u8>{let
Self{name,version,help,..}=self;let options:String=self.flags.iter().map(|flag|format!("[{flag}] ")).collect();let
usage=format!("usage: {name} {options}[FILE]");let(mut path,mut bm)=(None,Vec::new());for dd in env::args_os().skip(1){let
word=&*dd.to_string_lossy();match(word,self.flags.iter().find(|&&flag|flag==word)){("--help"|"-h",_)=>return
ec(&format!("{usage}\n\n{help}\n")),("--version",_)=>return ec(&format!("{name} {version}\n")),(_,Some(&flag))=>bm.push(flag),_
if path.is_none()&&(word=="-"||!word.starts_with('-'))=>{path=Some(dd.clone())}_=>return Ok(self.tell(2,&format!("unexpected {word:?}\n{usage}"))),}}let
mut u=match path.filter(|path|path!="-"){Some(path)=>{let bl=|cause|Error::new(format!("cannot read {path:?}: {cause}"));if
std::path::Path::new(&path).is_dir(){std::fs::read(&path).map_err(bl)?;}Reader::new(File::open(&path).map_err(bl)?)}None=>Reader::new(io::stdin()),};let
mut output=ed();(self.answer)(&mut u,&mut output,&bm)?;output.finish()?;if u.has_leftovers(){self.tell(0,"warning: more numbers than announced; the rest is ignored");}Ok(0)}}fn
ec(text:&str)->Result<u8>{let mut output=ed();output.text(text)?;output.finish().map(|()|0)}fn ed()->Writer<'static>{#[cfg(unix)]if
let Ok(ej)=std::os::unix::io::AsFd::as_fd(&io::stdout()).try_clone_to_owned(){return Writer::of_file(File::from(ej));}Writer::new(io::stdout())}}mod
error{use std::io::{self,ErrorKind,Read,Write};use std::{fmt,time::Duration};pub type Result<T=(),E=Error>
=std::result::Result<T,E>;#[derive(Debug)]pub struct Error{pub(super)message:String,pub(super)pipe_closed:bool,}impl
Error{pub fn new(message:String)->Self{Self{message,pipe_closed:false}}}impl fmt::Display for Error{fn
fmt(&self,v:&mut fmt::Formatter)->fmt::Result{v.write_str(&self.message)}}impl std::error::Error for
Error{}fn da<T>(mut fh:impl FnMut()->io::Result<T>)->io::Result<T>{loop{let result=fh();match result.as_ref().map_err(io::Error::kind){Err(ErrorKind::Interrupted)=>{}Err(ErrorKind::WouldBlock)=>std::thread::sleep(Duration::from_millis(1)),_=>return
result,}}}pub(super)fn read(u:&mut dyn Read,z:&mut[u8])->Result<usize>{da(||u.read(z)).map_err(|cause|Error::new(format!("cannot read: {cause}")))}pub(super)fn
write(output:&mut dyn Write,mut e:&[u8])->Result{let bl=|cause:io::Error|Error{message:format!("cannot write the answer: {cause}"),pipe_closed:cause.kind()==ErrorKind::BrokenPipe,};while!e.is_empty(){match
da(||output.write(e)).map_err(bl)?{0=>return Err(bl(ErrorKind::WriteZero.into())),fb=>e=&e[fb..],}}da(||output.flush()).map_err(bl)}}mod
field{use super::text::L;use std::{ops::RangeInclusive,str::FromStr};pub struct Field<T=u64>{pub(super)name:&'static
str,pub(super)range:RangeInclusive<T>,pub(super)allowed:String,}impl Field{pub fn new(name:&'static str,ap:RangeInclusive<u64>)->Self{Self{name,allowed:format!("{} to {}",ap.start(),ap.end()),range:ap}}}impl<T:Ord+FromStr>Field<T>{pub
fn worded(self,ca:String)->Self{Self{allowed:ca,..self}}}}mod label{const U:usize=24;#[derive(Clone,Copy,Default)]#[repr(align(32))]pub
struct Label{text:[u8;U],pub(super)len:u8,}impl Label{pub fn new(m:u64,fc:u8)->Self{let bv=m.to_string();let
mut text=[fc;U];text[..bv.len()].copy_from_slice(bv.as_bytes());Self{text,len:bv.len()as u8+1}}#[inline]pub(super)fn
copy_to(&self,v:&mut[u8])->usize{v[..16].copy_from_slice(&self.text[..16]);if self.len>16{v[16..U].copy_from_slice(&self.text[16..]);}self.len
as usize}}}mod plain{use super::Field;pub(super)const J:usize=2048;const AE:usize=32;const AF:[u64;9]=[1,10,100,1000,10_000,100_000,1_000_000,10_000_000,100_000_000];pub(super)fn
ef(ad:usize,d:usize)->usize{(d-ad).min(J-ad%J)}#[inline]pub(super)fn dy(m:u64)->Result<u32,&'static str>{std::convert::TryFrom::try_from(m).map_err(|_|"is too large")}pub(super)fn
ev(text:&[u8],field:&Field,fk:bool,v:&mut[u32])->(usize,usize){let(mut h,mut end)=(0,0);while h<v.len(){let
o=dn(text,end);match bv(text,o){Some((m,ab))if field.range.contains(&m)&&dy(m).is_ok()=>{(v[h],end)=(m
as u32,ab);}_=>break,}if fk&&h%AE==0{#[cfg(target_arch="x86_64")]{let(av,aw)=(&mut v[h..],dn(text,end)-o);let
al=super::avx2::runs::ea(&text[o..],end-o,aw,field,av);let bh=al.max(1)-1;(h,end)=(h+bh,end+bh*aw);}}h+=1;}(h,end)}#[inline]fn
dn(text:&[u8],o:usize)->usize{let o=fe(text,o);o+(text.get(o)==Some(&b'+'))as usize}#[inline]pub(super)fn
fe(text:&[u8],o:usize)->usize{o+text[o..].iter().take_while(|p|p.is_ascii_whitespace()).count()}#[inline(always)]pub(super)fn
bv(text:&[u8],o:usize)->Option<(u64,usize)>{let(mut m,mut end)=(0u64,o);for _ in 0..3{let cn=text.get(end..end+9)?;let(bh,an)=es(cn);m=m.checked_mul(AF[an])?.checked_add(bh)?;end+=an;if
cn[an].is_ascii_whitespace()&&end>o{return Some((m,end));}}None}#[inline]fn es(cn:&[u8])->(u64,usize){const
Q:u64=u64::MAX/255;let mut e=[0;8];e.copy_from_slice(&cn[..8]);let word=u64::from_le_bytes(e)^(Q*b'0'
as u64);let an=((word|word.wrapping_add(Q*118))&(Q*128)).trailing_zeros()/8;let bp=word.checked_shl(64-8*an).unwrap_or(0);let
cm=(bp*10+(bp>>8))&0x00FF_00FF_00FF_00FF;let bn=(cm*100+(cm>>16))&0xFFFF_0000_FFFF;((bn&0xFFFF)*10_000+(bn>>32),an
as usize)}}mod text{pub(super)const Z:usize=1<<16;pub(super)const L:usize=4096;pub(super)const O:char='\x1a';pub(super)fn
dv(av:impl Iterator<Item=char>)->bool{av.take_while(|&c|c!=O).any(|c|!c.is_whitespace()&&!ce(c))}pub(super)fn
ce(c:char)->bool{matches!(c as u32,0x200B..=0x200F|0x202A..=0x202E|0x2060|0xFEFF)}}#[cfg_attr(not(unix),allow(dead_code))]mod
writer{use super::{error::write,Label,Result};use std::fs::File;use std::io::{Seek,Write};const V:usize=1<<16;const
Y:usize=1<<18;const P:usize=1024;pub struct Writer<'a>{output:Box<dyn Write+'a>,buffer:Vec<u8>,block:usize,len:usize,}impl<'a>Writer<'a>{pub
fn new(output:impl Write+'a)->Self{let ax=vec![0;Y+1+P];Self{output:Box::new(output),buffer:ax,block:V,len:0}}pub(super)fn
of_file(mut dl:File)->Self{Self{block:dl.stream_position().map_or(V,|_|Y),..Self::new(dl)}}#[inline]pub
fn labels(&mut self,y:[&Label;4])->Result{self.put(|z|y.iter().fold(0,|at,label|at+label.copy_to(&mut
z[at..])))}pub fn repeat(&mut self,y:[&Label;4],mut bt:usize)->Result{let cy:usize=y.iter().map(|label|label.len
as usize).sum();while bt>0{let(o,cd)=(self.len,bt.min((self.block-self.len)/cy.max(1)));self.labels(y)?;while
self.len<o+cd*cy&&cd>1{let bh=(self.len-o).min(o+cd*cy-self.len);self.buffer.copy_within(o..o+bh,self.len);self.len+=bh;}bt-=cd.max(1);}Ok(())}pub
fn text(&mut self,text:&str)->Result{text.as_bytes().chunks(P).try_for_each(|cz|{self.put(|z|{z[..cz.len()].copy_from_slice(cz);cz.len()})})}pub
fn finish(mut self)->Result{if let Some(ar@b' ')=self.buffer[..self.len].last_mut(){*ar=b'\n';}self.send(self.len)}#[inline(always)]fn
put(&mut self,cr:impl FnOnce(&mut[u8])->usize)->Result{self.len+=cr(&mut self.buffer[self.len..self.len+P]);if
self.len>self.block{self.send(self.block)?;}Ok(())}#[cold]fn send(&mut self,h:usize)->Result{let result=write(&mut
self.output,&self.buffer[..h]);self.buffer.copy_within(h..self.len,0);self.len-=h;result}}}#[cfg(target_arch="x86_64")]#[allow(unsafe_code)]mod
avx2{pub mod runs{use crate::fastio::Field;use std::arch::x86_64::*;pub fn ea(text:&[u8],an:usize,aw:usize,field:&Field,v:&mut[u32])->usize{if
an>8||aw>16||text.len()<16||!is_x86_feature_detected!("avx2"){return 0;}let(mut cg,mut ck)=([b'0';16],[255;16]);for
i in 0..aw{(cg[i],ck[i])=if i<an{(b'0',9)}else{(text[i],0)};}let z=v.len().min((text.len()-16)/aw+1);unsafe{ek(text,an,aw,[cg,ck],field,&mut
v[..z])}}#[target_feature(enable="avx2")]unsafe fn ek(text:&[u8],an:usize,aw:usize,fg:[[u8;16];2],field:&Field,v:&mut[u32],)->usize{unsafe{let[cg,ck]:[__m256i;2]=std::mem::transmute(fg.map(|ep|[ep;2]));let
ez=_mm256_set1_epi64x(64-8*an as i64);let x=_mm256_set1_epi32((*field.range.start()).min(1<<30)as i32);let
ag=_mm256_set1_epi32((*field.range.end()).min(1<<30)as i32);let mut h=0;for eh in v.chunks_exact_mut(8){let(mut
bq,mut ct)=([x;4],_mm256_setzero_si256());for(k,dz)in bq.iter_mut().enumerate(){let bx=text.as_ptr().add((h+k)*aw);let
e=_mm256_loadu2_m128i(bx.add(4*aw).cast(),bx.cast());*dz=_mm256_sub_epi8(e,cg);ct=_mm256_max_epu8(ct,*dz);}for
k in 0..2{let bp=_mm256_unpacklo_epi64(bq[2*k],bq[2*k+1]);let bp=_mm256_sllv_epi64(bp,ez);let cm=_mm256_maddubs_epi16(bp,_mm256_set1_epi16(1<<8|10));bq[k]=_mm256_madd_epi16(cm,_mm256_set1_epi32(1<<16|100));}let
bn=_mm256_packus_epi32(bq[0],bq[1]);let t=_mm256_madd_epi16(bn,_mm256_set1_epi32(1<<16|10_000));let ei=_mm256_min_epi32(_mm256_max_epi32(t,x),ag);let
em=_mm256_subs_epu8(ct,ck);let dw=_mm256_or_si256(em,_mm256_xor_si256(t,ei));if _mm256_testz_si256(dw,dw)==0{break;}_mm256_storeu_si256(eh.as_mut_ptr().cast(),t);h+=8;}h}}}}mod
lean_reader{use super::plain::{self,J};use super::text::{ce,dv,O,L,Z};use super::{error::read,Error,Field,Result};use
std::io::{self,BufRead,BufReader,Read};use std::{ops::RangeInclusive,str::FromStr};pub struct Reader<'a>{input:BufReader<Box<dyn
Read+'a>>,first:Option<u8>,read:usize,}impl<'a>Reader<'a>{pub fn new(u:impl Read+'a)->Self{Self::with_read_size(u,Z)}pub(super)fn
with_read_size(u:impl Read+'a,fd:usize)->Self{Self{input:BufReader::with_capacity(fd,Box::new(u)),first:None,read:0}}pub
fn count(&mut self,name:&'static str,ap:RangeInclusive<usize>)->Result<usize>{Ok(self.careful(&Field::new(name,*ap.start()as
u64..=*ap.end()as u64))?as usize)}pub fn batches(&mut self,field:&Field,d:usize,mut br:impl FnMut(&[u32])->Result<(),(usize,String)>,)->Result{let(mut
ba,mut ad)=([0;J],0);while ad<d{let z=&mut ba[..plain::ef(ad,d)];let(mut h,e)=plain::ev(self.unread(),field,true,z);self.input.consume(e);self.read+=h;if
h==0{let m=plain::dy(self.careful(field)?);(z[0],h)=(m.map_err(|why|self.refusal(field,ad+1,0,why))?,1);}ad+=h;br(&z[..h]).map_err(|(cq,why)|{self.refusal(field,ad,(h-1).saturating_sub(cq),&why)})?;}Ok(())}fn
refusal(&self,field:&Field,position:usize,de:usize,why:&str)->Error{Error::new(format!("number {}: {}{} {why}",self.read-de,field.name,position-de))}pub(super)fn
has_leftovers(&self)->bool{let(ae,mut av)=(self.first.unwrap_or(0),self.input.buffer());dv(std::iter::from_fn(||{let(c,d)=(1..=av.len()).find_map(|d|Some((dj(ae,&av[..d])?,d)))?;av=&av[d..];Some(c)}))}fn
unread(&self)->&[u8]{match self.first{Some(0xFE|0xFF)=>&[],_=>self.input.buffer(),}}fn careful<T:Ord+FromStr>(&mut
self,field:&Field<T>)->Result<T>{let mut token=String::new();while token.len()<=L{match self.next_char()?{Some(O)=>self.input=Reader::new(io::empty()).input,Some(c)if
token.is_empty()&&(c.is_whitespace()||ce(c))=>{}Some(c)if!c.is_whitespace()=>token.push(c),_=>break,}}self.read+=1;let
flaw=match token.trim_end_matches(ce).parse(){_ if token.is_empty()=>"is missing".into(),_ if token.len()>L=>"is too long".into(),Ok(m)if
field.range.contains(&m)=>return Ok(m),_=>format!("= {:?} is not a whole number from {}",format!("{token:.24}"),field.allowed),};Err(Error::new(format!("number {}: {} {flaw}",self.read,field.name.trim_end())))}fn
next_char(&mut self)->Result<Option<char>>{let(mut e,mut d)=([0;4],0);while read(&mut self.input,&mut
e[d..=d])?>0{d+=1;if let Some(c)=dj(*self.first.get_or_insert(e[0]),&e[..d]){return Ok(Some(c));}}Ok((d>0).then_some('?'))}}fn
dj(ae:u8,e:&[u8])->Option<char>{let c=match(ae,e){(0xFF,&[bx,dr])|(0xFE,&[dr,bx])=>{char::from_u32(256*dr
as u32+bx as u32)}(0xFE|0xFF,_)=>return None,_=>match std::str::from_utf8(e){Err(flaw)if flaw.error_len().is_none()=>return
None,text=>text.unwrap_or("").chars().next(),},};c.or(Some('?'))}}}
