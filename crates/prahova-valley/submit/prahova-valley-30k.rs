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
crate::prahova_valley::streaming::{Answer,Scanner,I};use std::process::ExitCode;const AD:&str="\
Prints the smallest V, with values up to 2^50, for which Ri is the first later position
whose value Vi does not divide.

Input: FILE or standard input, with N, then R1 ... RN.
Limits: 1 <= N <= 5 * 10^7, i + 1 <= Ri <= N + 1.";fn main()->ExitCode{let(name,version)=("prahova-valley","0.1.0");Program{name,version,help:AD,flags:&[],answer:bi}.run()}fn
bi(u:&mut Reader,output:&mut Writer,_flags:&[&str])->Result{let n=u.count("N",1..=I)?;let ak=Field::new("R",2..=n
as u64+1).worded(format!("i + 1 to N + 1 = {}",n+1));let mut dy=Scanner::new(n as u32);u.batches(&ak,n,|az|{dy.extend(az).map_err(|(j,flaw)|(j,flaw.to_string()))})?;output::write(dy.solve()?,output)}mod
output{use super::Answer;use crate::fastio::{Label,Result,Writer};pub fn write(bi:Answer,output:&mut
Writer)->Result{let ep=|&m:&u64|if m>0{Label::new(m,b' ')}else{Label::default()};let bf:Vec<Label> =bi.values.iter().map(ep).collect();bi.for_each_piece(|p,br|{let(bf,cu,mut
cn)=(&bf[..],&Label::default(),p.chunks_exact(4));let label=|code:u16|&bf[code as usize];let y=|p:&[u16]|[label(p[0]),label(p[1]),label(p[2]),label(p[3])];if
br>1{return output.repeat(y(p),br);}cn.try_for_each(|p|output.labels(y(p)))?;let mut av=cn.remainder().iter();av.try_for_each(|&code|output.labels([label(code),cu,cu,cu]))})}}pub
mod prahova_valley{use self::limits::I;use crate::fastio::{Error,Result};mod limits{pub const I:usize=50_000_000;}mod
messages{use super::solver::{Flaw,TooDeep,B};use crate::fastio::Error;use std::fmt;impl fmt::Display
for Flaw{fn fmt(&self,v:&mut fmt::Formatter)->fmt::Result{match self{Flaw::Empty{position}=>write!(v,"is below i + 1 = {}",position+1),Flaw::Crosses{position,outer,end}=>write!(v,"is above R{outer} = {end}: the intervals of positions {outer} and {position} cross"),Flaw::Nested=>write!(v,"lies in {} nested intervals, so {NO_V}",B+1),}}}const
NO_V:&str="no V within 2^50 exists";impl From<TooDeep>for Error{fn from(TooDeep(i):TooDeep)->Self{Self::new(format!("number {}: R{i} starts intervals so deep that {NO_V}",i+1))}}}mod
solver{pub use self::{plan::TooDeep,scan::Flaw,scan::Scanner};use self::{code::Code,exact::Exact,forest::Block,forest::Forest,greedy::Greedy};pub
const B:usize=50;pub const W:u64=1<<B;#[derive(Debug)]pub struct Answer{pub values:Vec<u64>,forest:Forest,greedy:Greedy,exact:Option<Exact>,}impl
Answer{pub fn new(forest:Forest,w:u64)->Result<Self,TooDeep>{let(greedy,mut exact)=(Greedy::new(),None);let
mut s=code::ec(code::H,w);if let Some(bu)=trial::fh(&greedy,&forest,&s){s=code::ec(code::AC,w);exact=Some(Exact::new(&forest,&bu,&s,w)?);}Ok(Self{values:s,forest,greedy,exact})}pub
fn for_each_piece<E>(mut self,mut ci:impl FnMut(&[Code],usize)->Result<(),E>,)->Result<(),E>{let(mut
l,mut p)=(greedy::AA,Vec::new());for j in 0..self.forest.depths.len(){let Block{bytes:e,skipped:bb,len:d}=self.forest.block(j);p.resize(4*e.len(),0);match&mut
self.exact{Some(exact)=>exact.walk(&self.greedy,&mut l,e,&mut p),None=>self.greedy.walk(&mut l,e,&mut
p),}if bb>0{ci(&p[..4],bb)?;}ci(&p[..d],1)?;}Ok(())}}pub mod forest{pub const S:u8=0xFF;pub const N:u8=0;#[derive(Clone,Copy)]pub
struct Kind{pub leaf:bool,pub last:bool,}impl Kind{pub const fn of(q:u8,k:usize)->Kind{let de=q>>(6-2*k);Kind{leaf:de&1!=0,last:de&2==0}}#[inline]pub
fn at(e:&[u8],j:usize)->Kind{Kind::of(e[j/4],j%4)}pub const fn descent(self)->i8{1-self.leaf as i8-self.last
as i8}}#[derive(Debug)]pub struct Forest{pub bytes:Vec<u8>,pub len:usize,pub block_len:usize,pub depths:Vec<Depths>,}#[derive(Clone,Copy,Debug)]pub
struct Depths{pub first:usize,pub shallowest:usize,pub deepest:usize,}pub struct Block<'a>{pub bytes:&'a[u8],pub
skipped:usize,pub len:usize,}impl Forest{pub fn block(&self,j:usize)->Block<'_>{let o=j*self.block_len;let
e=&self.bytes[o..self.bytes.len().min(o+self.block_len)];let fg=matches!(e[0],S|N)&&e.starts_with(&e[1..]);let
bb=if fg{e.len().saturating_sub(2)}else{0};let d=(self.len-4*o).min(4*e.len())-4*bb;Block{bytes:&e[bb..],skipped:bb,len:d}}}}mod
scan{use super::forest::{Depths,Forest,Kind,N,S};use super::{Answer,TooDeep,W,B};const C:usize=32;const
R:usize=1024;const AB:usize=1024;#[derive(Debug,PartialEq)]pub enum Flaw{Empty{position:usize},Crosses{position:usize,outer:usize,end:u32},Nested,}pub
struct Scanner{bytes:Vec<u8>,word:u64,len:usize,ends:[u32;B+2],depth:usize,seen:[u32;R],block_len:usize,outer_ends:Vec<u32>,depths:Vec<Depths>,}impl
Scanner{pub fn new(n:u32)->Self{Self::with_block_len(n,AB)}pub fn with_block_len(n:u32,ag:usize)->Self{let
mut ak=[0;B+2];ak[0]=n+1;Self{bytes:Vec::new(),word:0,len:0,ends:ak,depth:0,seen:[0;R],block_len:ag,outer_ends:vec![n+1],depths:Vec::new(),}}pub
fn extend(&mut self,az:&[u32])->Result<(),(usize,Flaw)>{let mut ad=0;while ad<az.len(){let z=C-self.len%C;let
df=4*self.block_len*(self.depths.len()+1);let al=&az[ad..az.len().min(ad+z.min(df-self.len))];let bh=if
al.len()==C&&self.repeats(al){C}else{self.scan(al)};let word=self.word.wrapping_shl(2*(z-bh)as u32);self.bytes.truncate(self.len/C*8);self.bytes.extend_from_slice(&word.to_be_bytes());self.len+=bh;ad+=bh;if
bh<al.len(){self.check(az[ad]).map_err(|flaw|(ad,flaw))?;}else if self.len==df{self.end_block();}}Ok(())}pub
fn solve(self)->Result<Answer,TooDeep>{Answer::new(self.into_forest(),W)}pub fn into_forest(mut self)->Forest{self.bytes.truncate((self.len+3)/4);if
self.depths.len()*self.block_len<self.bytes.len(){self.end_block();}Forest{bytes:self.bytes,len:self.len,block_len:self.block_len,depths:self.depths}}fn
end_block(&mut self){let(open,position)=(self.depth.wrapping_add(1),self.len as u32+1);let cf=self.outer_ends.iter().filter(|&&end|end>position).count();let
bx=self.ends.iter().rposition(|&end|end!=0).unwrap_or(0).max(open);self.depths.push(Depths{first:self.outer_ends.len(),shallowest:cf,deepest:bx});self.outer_ends=self.ends[..open].to_vec();self.ends[open..].fill(0);}fn
repeats(&self,al:&[u32])->bool{let(af,ai)=(self.len as u32+2,self.ends[self.depth]);let(ae,bc)=match
self.word.to_be_bytes(){_ if ai<af+C as u32=>return false,e if e==[S;8]=>(af,1),e if e==[N;8]=>(ai,0),_=>return
false,};(0..C).fold(0,|ew,k|ew|al[k]^(ae+bc*k as u32))==0}fn scan(&mut self,al:&[u32])->usize{let(mut
f,mut word,mut bh)=(self.depth,self.word,0);for(&end,af)in al.iter().zip(self.len as u32+2..){let cv=std::mem::replace(&mut
self.seen[end as usize%R],end)!=end;if f>B||end<af||end+cv as u32>self.ends[f]{break;}let ao=end==af;self.ends[f+1]=end;f=f.wrapping_sub(ao
as usize).wrapping_add(cv as usize);word=(word<<2)+2*cv as u64+ao as u64;bh+=1;}(self.depth,self.word)=(f,word);bh}fn
check(&self,end:u32)->Result<(),Flaw>{let(position,ai)=(self.len+1,self.ends[self.depth]);if end as usize<=position{Err(Flaw::Empty{position})}else
if end>ai{Err(Flaw::Crosses{position,outer:self.opener(),end:ai})}else if self.depth>B{Err(Flaw::Nested)}else{Ok(())}}fn
opener(&self)->usize{let(mut j,mut ac)=(self.len,0);while ac<1{j-=1;ac+=Kind::at(&self.bytes,j).descent();}j+1}}}mod
code{pub type Code=u16;pub const G:Code=1;pub const A:Code=52*G;pub const H:Code=33*A;pub const AC:Code=23*H;pub
fn ec(end:Code,w:u64)->Vec<u64>{let mut s=vec![1];for code in 1..end{let(bc,ey)=match code{H.. =>(H,5),A..
=>(A,3),_=>(G,2),};let m=s[(code-bc)as usize]*ey;s.push(if m<=w{m}else{0});}s}}mod greedy{use super::code::{Code,G,A};use
super::forest::Kind;pub const M:[Code;2]=[G,A];const D:usize=32;#[derive(Clone,Copy)]pub struct State{pub
parent:Code,pub turns:u64,}pub const AA:State=State{parent:0,turns:0};impl State{pub fn at(f:usize,g:u64)->State{let
es=(1..f).map(|up|M[(g>>up&1)as usize]);State{parent:es.sum(),turns:g}}pub fn step(&mut self,Kind{leaf:ao,last:ar}:Kind)->Code{let
du=|g:u64|M[g as usize&1];let State{parent:t,turns:g}=*self;let m=if ar{t}else{t.wrapping_add(du(g))};(self.parent,self.turns)=match(ao,ar){(true,false)=>(t,g^1),(false,true)=>(m,g&!1),(false,false)=>(m,g<<1),(true,true)=>(t.wrapping_sub(du(g>>1)),(g>>1)^1),};m}}#[derive(Debug)]struct
Factors{values:[Code;4],next_parent:Code,turns:u8,}#[derive(Debug)]struct TurnChange{descent:i8,keep:u64,flip:u64,}fn
dl(q:u8,g:u64)->(Factors,u64){let(mut l,mut s,mut eb)=(State{turns:g,..AA},[0;4],0);for(k,m)in s.iter_mut().enumerate(){eb|=(l.turns
as u8&1)<<k;*m=l.step(Kind::of(q,k));}(Factors{values:s,next_parent:l.parent,turns:eb},l.turns)}#[derive(Debug)]pub
struct Greedy{changes:Vec<TurnChange>,factors:Vec<Factors>,}impl Greedy{pub fn new()->Self{let ef=|q:u8|{let
ac=(0..4).map(|k|Kind::of(q,k).descent()).sum();let[dm,em]=[0,!0].map(|g|dl(q,g).1);TurnChange{descent:ac,keep:dm^em,flip:dm}};let
ba=|i:usize|dl((i/D)as u8,(i%D)as u64).0;let cm=(0..=255).map(ef).collect();Self{changes:cm,factors:(0..256*D).map(ba).collect()}}pub
fn walk(&self,l:&mut State,e:&[u8],p:&mut[Code]){for(&q,y)in e.iter().zip(p.chunks_exact_mut(4)){self.leap(l,q,y);}}#[inline]pub
fn leap(&self,l:&mut State,q:u8,y:&mut[Code])->(i8,u8){let j=q as usize*D+l.turns as usize%D;let ba=&self.factors[..256*D][j];(0..4).for_each(|k|y[k]=l.parent.wrapping_add(ba.values[k]));l.parent=l.parent.wrapping_add(ba.next_parent);(self.turn(&mut
l.turns,q),ba.turns)}#[inline]pub fn turn(&self,g:&mut u64,q:u8)->i8{let TurnChange{descent:ac,keep:ct,flip:cq}=self.changes[..256][q
as usize];*g=(g.rotate_left(ac as u32)&ct)^cq;ac}}}mod trial{use super::code::{Code,A};use super::forest::{Block,Depths,Forest};use
super::greedy::{Greedy,State};pub fn fh(greedy:&Greedy,forest:&Forest,s:&[u64])->Option<Vec<u64>>{let
be=|code:&Code|matches!(s.get(*code as usize),Some(1..));let dp=|r:&Depths|!be(&(r.deepest as Code*A));let(mut
g,mut dd,mut p)=(0,Vec::new(),vec![0;4*forest.block_len]);for j in 0..=forest.depths.iter().rposition(dp)?{dd.push(g);let(Block{bytes:e,len:d,..},r)=(forest.block(j),forest.depths[j]);if
dp(&r){let mut l=State::at(r.first,g);greedy.walk(&mut l,e,&mut p);if!p[..d].iter().all(be){return Some(dd);}g=l.turns;}else{for&q
in e{greedy.turn(&mut g,q);}}}None}}mod elders{use super::forest::Kind;#[derive(Clone,Copy)]pub struct
Place{pub index:i16,pub depth:i16,}const K:Place=Place{index:0,depth:0};impl Place{const fn plus(self,cd:Self)->Self{Self{index:self.index+cd.index,depth:self.depth+cd.depth}}}#[derive(Clone,Copy)]struct
Row{elders:[Place;4],count:usize,end:Place,}static AG:[Row;256]={let mut da=[Row{elders:[K;4],count:0,end:K};256];let
mut i=0;while i<4*256{let(mut aq,kind)=(da[i/4],Kind::of((i/4)as u8,i%4));aq.elders[aq.count]=aq.end;aq.count+=!kind.last
as usize;aq.end=aq.end.plus(Place{index:1,depth:kind.descent()as i16});da[i/4]=aq;i+=1;}da};pub fn of(e:&[u8])->(Vec<Place>,Place){let(mut
elders,mut h,mut at)=(vec![K;4*e.len()],0,K);for&q in e{let aq=&AG[q as usize];for(bj,cd)in elders[h..h+4].iter_mut().zip(aq.elders){*bj=at.plus(cd);}(h,at)=(h+aq.count,at.plus(aq.end));}elders.truncate(h);(elders,at)}}mod
exact{use super::code::{Code,G,A,H};use super::forest::{Forest,Kind};use super::greedy::{Greedy,State,M};use
super::needs::ch;use super::plan::{plan,Plan,TooDeep};#[derive(Debug)]pub struct Exact{plans:Vec<Plan>,needs:Vec<[f64;2]>,chooser:Chooser,}#[derive(Debug,Default)]struct
Chooser{rooms:Vec<f64>,raised:Vec<(i8,Code)>,has_elder:bool,}impl Exact{pub fn new(forest:&Forest,bu:&[u64],s:&[u64],w:u64,)->Result<Self,TooDeep>{let
ay=plan(forest,bu,w as f64)?;let needs=vec![[0.0;2];4*forest.block_len];let cz=s.iter().map(|&m|(w/m.max(1))as
f64).collect();Ok(Self{plans:ay,needs,chooser:Chooser{rooms:cz,..Chooser::default()}})}pub fn walk(&mut
self,greedy:&Greedy,l:&mut State,e:&[u8],p:&mut[Code]){let Self{plans:ay,needs,chooser:bd}=self;let mut
f=match ay.pop().flatten(){Some(aa)=>{needs[..p.len()].fill([0.0;2]);ch(e,&aa,needs).len()as i8-1}None=>{bd.has_elder=Kind::of(e[e.len()-1],3).leaf;return
greedy.walk(l,e,p);}};let bm=needs.chunks_exact(4).zip(p.chunks_exact_mut(4));for(&q,(needs,y))in e.iter().zip(bm){let
ee=*l;let(ac,g)=greedy.leap(l,q,y);let be=|k:usize|{let am=g as usize>>k&1;bd.fits(needs[k][am],y[k].wrapping_sub(M[am]))};let
eo=bd.raised.last().map_or(true,|&(at,_)|at+4<f);if eo&&(0..4).all(be){f+=ac;bd.has_elder=Kind::of(q,3).leaf;}else{*l=ee;for
k in 0..4{y[k]=bd.step(l,&mut f,Kind::of(q,k),needs[k]);}}}}}impl Chooser{#[inline]fn fits(&self,eu:f64,t:Code)->bool{self.rooms.get(t
as usize).map_or(true,|&z|eu<=z)}fn step(&mut self,l:&mut State,f:&mut i8,kind:Kind,needs:[f64;2])->Code{let
am=l.turns as usize&1;match(self.fits(needs[am],l.parent),self.has_elder){(true,_)=>{}(false,false)=>l.turns|=1,(false,true)=>{let
by=[G,H-A][am];self.raised.push((*f,by));l.parent+=by;}}let m=l.step(kind);(*f,self.has_elder)=(*f+kind.descent(),kind.leaf);if
let Some(&(_,by))=self.raised.last().filter(|&(at,_)|at==f){self.raised.pop();(l.parent,l.turns)=(l.parent-by,l.turns&!1);self.has_elder=false;}m}}}mod
needs{use super::{elders,forest::Kind};const X:usize=64;#[derive(Clone,Copy,Debug)]#[repr(align(32))]pub
struct Needs{pub after:[f64;2],pub least:[f64;2],}pub const F:Needs=Needs{after:[1.0;2],least:[1.0;2]};fn
x(a:f64,b:f64)->f64{if a<b{a}else{b}}pub fn ah(a:f64,b:f64)->f64{if a>b{a}else{b}}pub fn ch(e:&[u8],aa:&[Needs],v:&mut[[f64;2]])->Vec<Needs>{let((elders,end),ai)=(elders::of(e),aa.len()-1);let
dj=ai as i16-end.depth;let mut bn=[F;X+1];bn[..=ai].copy_from_slice(aa);let dq=|j:usize|j>0&&!Kind::at(e,j-1).leaf;if
dq(end.index as usize){bn[ai].after=bn[ai].least;}for bj in elders.iter().rev(){let(j,f)=(bj.index as
usize,(dj+bj.depth)as usize%X);let ce=std::mem::replace(&mut bn[f+1],F).least;let af=&mut bn[f];let bs=ah(2.0*ce[0],af.after[0]);let
bq=ah(3.0*ce[1],af.after[1]);let el=ah(5.0*ce[0],af.least[0]);let y=ah(4.0*ce[1],af.least[1]);let au=[x(bq,bs),x(bs,bq)];*af=Needs{after:[x(bq,el),x(bs,y)],least:au};*[&mut
af.least,&mut af.after][dq(j)as usize]=au;v[j]=[bs,bq];}bn[..=dj as usize].to_vec()}}mod plan{use super::forest::{Depths,Forest};use
super::needs::{ah,ch,Needs,F};#[derive(Debug,PartialEq)]pub struct TooDeep(pub usize);pub type Plan=Option<Vec<Needs>>;pub
fn plan(forest:&Forest,bu:&[u64],w:f64)->Result<Vec<Plan>,TooDeep>{let(mut aa,mut ay)=(vec![F],Vec::new());let
mut needs=vec![[0.0;2];4*forest.block_len];for j in(0..forest.depths.len()).rev(){if let Some(cb)=fd(forest.depths[j],&aa,w){aa=cb;ay.push(None);}else{let
aj=forest.block(j);let cb=ch(aj.bytes,&aa,&mut needs);if cb.iter().any(|needs|needs.least[0]>w){let co=needs.iter().rposition(|&[bs,bq]|bs.min(bq)>w);let
o=4*(j*forest.block_len+aj.skipped);return Err(TooDeep(o+co.unwrap_or(0)+1));}ay.push(Some(std::mem::replace(&mut
aa,cb)));}if bu.get(j).map_or(false,|&g|er(g,&aa,w)){ay.resize(forest.depths.len(),None);break;}}Ok(ay)}fn
er(g:u64,aa:&[Needs],w:f64)->bool{let(ai,mut t)=(aa.len()-1,1.0);for(f,needs)in aa.iter().enumerate().skip(1){let
am=(g>>(ai-f)&1)as usize;let bj=if f<ai{am}else{1-am};if t*needs.after[bj]>w{return false;}t*=[2.0,3.0][am];}true}fn
fd(r:Depths,aa:&[Needs],w:f64)->Option<Vec<Needs>>{let(mut cl,mut dh)=(1.0,0);for f in 1..=r.deepest{let
ab=aa.get(f).unwrap_or(&F).after;let cs=cl*ah(ab[0],ab[1])>w;let dr=cs&&ab[0]!=ab[1];if cs&&r.shallowest<f||dr&&r.shallowest==f{return
None;}if cs{dh=f;}cl*=if dr{5.0}else{3.0};}let ev=|f:usize|if f>dh{F}else{aa[f]};(cl<=w).then(||(0..=r.first).map(ev).collect())}}}pub
mod streaming{pub use crate::prahova_valley::{limits::I,solver::Answer,solver::Scanner};}}

// Input and output.
pub mod fastio{pub use self::lean_reader::Reader;pub use self::error::{Error,Result};pub use self::{cli::Program,field::Field,label::Label,writer::Writer};mod
cli{use super::{Error,Reader,Result,Writer};use std::io::{self,Write};use std::{env,fs::File,process::ExitCode};pub
struct Program{pub name:&'static str,pub version:&'static str,pub help:&'static str,pub flags:&'static[&'static
str],pub answer:fn(&mut Reader,&mut Writer,&[&str])->Result,}impl Program{pub fn run(&self)->ExitCode{ExitCode::from(match
self.execute(){Ok(code)=>code,Err(error)if error.pipe_closed=>0,Err(error)=>self.tell(1,&error.message),})}fn
tell(&self,code:u8,message:&str)->u8{let _=writeln!(io::stderr(),"{}: {message}",self.name);code}fn execute(&self)->Result<u8>{let
Self{name,version,help,..}=self;let options:String=self.flags.iter().map(|flag|format!("[{flag}] ")).collect();let
usage=format!("usage: {name} {options}[FILE]");let(mut path,mut bl)=(None,Vec::new());for db in env::args_os().skip(1){let
word=&*db.to_string_lossy();match(word,self.flags.iter().find(|&&flag|flag==word)){("--help"|"-h",_)=>return
dz(&format!("{usage}\n\n{help}\n")),("--version",_)=>return dz(&format!("{name} {version}\n")),(_,Some(&flag))=>bl.push(flag),_
if path.is_none()&&(word=="-"||!word.starts_with('-'))=>{path=Some(db.clone())}_=>return Ok(self.tell(2,&format!("unexpected {word:?}\n{usage}"))),}}let
mut u=match path.filter(|path|path!="-"){Some(path)=>{let bk=|cause|Error::new(format!("cannot read {path:?}: {cause}"));if
std::path::Path::new(&path).is_dir(){std::fs::read(&path).map_err(bk)?;}Reader::new(File::open(&path).map_err(bk)?)}None=>Reader::new(io::stdin()),};let
mut output=ea();(self.answer)(&mut u,&mut output,&bl)?;output.finish()?;if u.has_leftovers(){self.tell(0,"warning: more numbers than announced; the rest is ignored");}Ok(0)}}fn
dz(text:&str)->Result<u8>{let mut output=ea();output.text(text)?;output.finish().map(|()|0)}fn ea()->Writer<'static>{#[cfg(unix)]if
let Ok(ei)=std::os::unix::io::AsFd::as_fd(&io::stdout()).try_clone_to_owned(){return Writer::of_file(File::from(ei));}Writer::new(io::stdout())}}mod
error{use std::io::{self,ErrorKind,Read,Write};use std::{fmt,time::Duration};pub type Result<T=(),E=Error>
=std::result::Result<T,E>;#[derive(Debug)]pub struct Error{pub(super)message:String,pub(super)pipe_closed:bool,}impl
Error{pub fn new(message:String)->Self{Self{message,pipe_closed:false}}}impl fmt::Display for Error{fn
fmt(&self,v:&mut fmt::Formatter)->fmt::Result{v.write_str(&self.message)}}impl std::error::Error for
Error{}fn cy<T>(mut ff:impl FnMut()->io::Result<T>)->io::Result<T>{loop{let result=ff();match result.as_ref().map_err(io::Error::kind){Err(ErrorKind::Interrupted)=>{}Err(ErrorKind::WouldBlock)=>std::thread::sleep(Duration::from_millis(1)),_=>return
result,}}}pub(super)fn read(u:&mut dyn Read,z:&mut[u8])->Result<usize>{cy(||u.read(z)).map_err(|cause|Error::new(format!("cannot read: {cause}")))}pub(super)fn
write(output:&mut dyn Write,mut e:&[u8])->Result{let bk=|cause:io::Error|Error{message:format!("cannot write the answer: {cause}"),pipe_closed:cause.kind()==ErrorKind::BrokenPipe,};while!e.is_empty(){match
cy(||output.write(e)).map_err(bk)?{0=>return Err(bk(ErrorKind::WriteZero.into())),ez=>e=&e[ez..],}}cy(||output.flush()).map_err(bk)}}mod
field{use super::text::L;use std::{ops::RangeInclusive,str::FromStr};pub struct Field<T=u64>{pub(super)name:&'static
str,pub(super)range:RangeInclusive<T>,pub(super)allowed:String,}impl Field{pub fn new(name:&'static str,ap:RangeInclusive<u64>)->Self{Self{name,allowed:format!("{} to {}",ap.start(),ap.end()),range:ap}}}impl<T:Ord+FromStr>Field<T>{pub
fn worded(self,bw:String)->Self{Self{allowed:bw,..self}}}}mod label{const U:usize=24;#[derive(Clone,Copy,Default)]#[repr(align(32))]pub
struct Label{text:[u8;U],pub(super)len:u8,}impl Label{pub fn new(m:u64,fa:u8)->Self{let bt=m.to_string();let
mut text=[fa;U];text[..bt.len()].copy_from_slice(bt.as_bytes());Self{text,len:bt.len()as u8+1}}#[inline]pub(super)fn
copy_to(&self,v:&mut[u8])->usize{v[..16].copy_from_slice(&self.text[..16]);if self.len>16{v[16..U].copy_from_slice(&self.text[16..]);}self.len
as usize}}}mod plain{use super::Field;pub(super)const J:usize=2048;const AE:usize=32;const AF:[u64;9]=[1,10,100,1000,10_000,100_000,1_000_000,10_000_000,100_000_000];pub(super)fn
ed(ad:usize,d:usize)->usize{(d-ad).min(J-ad%J)}#[inline]pub(super)fn dv(m:u64)->Result<u32,&'static str>{std::convert::TryFrom::try_from(m).map_err(|_|"is too large")}pub(super)fn
et(text:&[u8],field:&Field,fi:bool,v:&mut[u32])->(usize,usize){let(mut h,mut end)=(0,0);while h<v.len(){let
o=dk(text,end);match bt(text,o){Some((m,ab))if field.range.contains(&m)&&dv(m).is_ok()=>{(v[h],end)=(m
as u32,ab);}_=>break,}if fi&&h%AE==0{#[cfg(target_arch="x86_64")]{let(av,aw)=(&mut v[h..],dk(text,end)-o);let
al=super::avx2::runs::dx(&text[o..],end-o,aw,field,av);let bg=al.max(1)-1;(h,end)=(h+bg,end+bg*aw);}}h+=1;}(h,end)}#[inline]fn
dk(text:&[u8],o:usize)->usize{let o=fc(text,o);o+(text.get(o)==Some(&b'+'))as usize}#[inline]pub(super)fn
fc(text:&[u8],o:usize)->usize{o+text[o..].iter().take_while(|q|q.is_ascii_whitespace()).count()}#[inline(always)]pub(super)fn
bt(text:&[u8],o:usize)->Option<(u64,usize)>{let(mut m,mut end)=(0u64,o);for _ in 0..3{let ck=text.get(end..end+9)?;let(bg,an)=eq(ck);m=m.checked_mul(AF[an])?.checked_add(bg)?;end+=an;if
ck[an].is_ascii_whitespace()&&end>o{return Some((m,end));}}None}#[inline]fn eq(ck:&[u8])->(u64,usize){const
Q:u64=u64::MAX/255;let mut e=[0;8];e.copy_from_slice(&ck[..8]);let word=u64::from_le_bytes(e)^(Q*b'0'
as u64);let an=((word|word.wrapping_add(Q*118))&(Q*128)).trailing_zeros()/8;let bo=word.checked_shl(64-8*an).unwrap_or(0);let
cj=(bo*10+(bo>>8))&0x00FF_00FF_00FF_00FF;let bm=(cj*100+(cj>>16))&0xFFFF_0000_FFFF;((bm&0xFFFF)*10_000+(bm>>32),an
as usize)}}mod text{pub(super)const Z:usize=1<<16;pub(super)const L:usize=4096;pub(super)const O:char='\x1a';pub(super)fn
ds(av:impl Iterator<Item=char>)->bool{av.take_while(|&c|c!=O).any(|c|!c.is_whitespace()&&!ca(c))}pub(super)fn
ca(c:char)->bool{matches!(c as u32,0x200B..=0x200F|0x202A..=0x202E|0x2060|0xFEFF)}}mod writer{use super::{error::write,Label,Result};use
std::fs::File;use std::io::{Seek,Write};const V:usize=1<<16;const Y:usize=1<<18;const P:usize=1024;pub
struct Writer<'a>{output:Box<dyn Write+'a>,buffer:Vec<u8>,block:usize,len:usize,}impl<'a>Writer<'a>{pub
fn new(output:impl Write+'a)->Self{let ax=vec![0;Y+1+P];Self{output:Box::new(output),buffer:ax,block:V,len:0}}pub(super)fn
of_file(mut di:File)->Self{Self{block:di.stream_position().map_or(V,|_|Y),..Self::new(di)}}#[inline]pub
fn labels(&mut self,y:[&Label;4])->Result{self.put(|z|y.iter().fold(0,|at,label|at+label.copy_to(&mut
z[at..])))}pub fn repeat(&mut self,y:[&Label;4],mut br:usize)->Result{let cw:usize=y.iter().map(|label|label.len
as usize).sum();while br>0{let(o,bz)=(self.len,br.min((self.block-self.len)/cw.max(1)));self.labels(y)?;while
self.len<o+bz*cw&&bz>1{let bg=(self.len-o).min(o+bz*cw-self.len);self.buffer.copy_within(o..o+bg,self.len);self.len+=bg;}br-=bz.max(1);}Ok(())}pub
fn text(&mut self,text:&str)->Result{text.as_bytes().chunks(P).try_for_each(|cx|{self.put(|z|{z[..cx.len()].copy_from_slice(cx);cx.len()})})}pub
fn finish(mut self)->Result{if let Some(ar@b' ')=self.buffer[..self.len].last_mut(){*ar=b'\n';}self.send(self.len)}#[inline(always)]fn
put(&mut self,cp:impl FnOnce(&mut[u8])->usize)->Result{self.len+=cp(&mut self.buffer[self.len..self.len+P]);if
self.len>self.block{self.send(self.block)?;}Ok(())}#[cold]fn send(&mut self,h:usize)->Result{let result=write(&mut
self.output,&self.buffer[..h]);self.buffer.copy_within(h..self.len,0);self.len-=h;result}}}#[cfg(target_arch="x86_64")]mod
avx2{pub mod runs{use crate::fastio::Field;use std::arch::x86_64::*;pub fn dx(text:&[u8],an:usize,aw:usize,field:&Field,v:&mut[u32])->usize{if
an>8||aw>16||text.len()<16||!is_x86_feature_detected!("avx2"){return 0;}let(mut cc,mut cg)=([b'0';16],[255;16]);for
i in 0..aw{(cc[i],cg[i])=if i<an{(b'0',9)}else{(text[i],0)};}let z=v.len().min((text.len()-16)/aw+1);unsafe{ej(text,an,aw,[cc,cg],field,&mut
v[..z])}}#[target_feature(enable="avx2")]unsafe fn ej(text:&[u8],an:usize,aw:usize,fe:[[u8;16];2],field:&Field,v:&mut[u32],)->usize{unsafe{let[cc,cg]:[__m256i;2]=std::mem::transmute(fe.map(|en|[en;2]));let
ex=_mm256_set1_epi64x(64-8*an as i64);let x=_mm256_set1_epi32((*field.range.start()).min(1<<30)as i32);let
ah=_mm256_set1_epi32((*field.range.end()).min(1<<30)as i32);let mut h=0;for eg in v.chunks_exact_mut(8){let(mut
bp,mut cr)=([x;4],_mm256_setzero_si256());for(k,dw)in bp.iter_mut().enumerate(){let bv=text.as_ptr().add((h+k)*aw);let
e=_mm256_loadu2_m128i(bv.add(4*aw).cast(),bv.cast());*dw=_mm256_sub_epi8(e,cc);cr=_mm256_max_epu8(cr,*dw);}for
k in 0..2{let bo=_mm256_unpacklo_epi64(bp[2*k],bp[2*k+1]);let bo=_mm256_sllv_epi64(bo,ex);let cj=_mm256_maddubs_epi16(bo,_mm256_set1_epi16(1<<8|10));bp[k]=_mm256_madd_epi16(cj,_mm256_set1_epi32(1<<16|100));}let
bm=_mm256_packus_epi32(bp[0],bp[1]);let s=_mm256_madd_epi16(bm,_mm256_set1_epi32(1<<16|10_000));let eh=_mm256_min_epi32(_mm256_max_epi32(s,x),ah);let
ek=_mm256_subs_epu8(cr,cg);let dt=_mm256_or_si256(ek,_mm256_xor_si256(s,eh));if _mm256_testz_si256(dt,dt)==0{break;}_mm256_storeu_si256(eg.as_mut_ptr().cast(),s);h+=8;}h}}}}mod
lean_reader{use super::plain::{self,J};use super::text::{ca,ds,O,L,Z};use super::{error::read,Error,Field,Result};use
std::io::{self,BufRead,BufReader,Read};use std::{ops::RangeInclusive,str::FromStr};pub struct Reader<'a>{input:BufReader<Box<dyn
Read+'a>>,first:Option<u8>,read:usize,}impl<'a>Reader<'a>{pub fn new(u:impl Read+'a)->Self{Self::with_read_size(u,Z)}pub(super)fn
with_read_size(u:impl Read+'a,fb:usize)->Self{Self{input:BufReader::with_capacity(fb,Box::new(u)),first:None,read:0}}pub
fn count(&mut self,name:&'static str,ap:RangeInclusive<usize>)->Result<usize>{Ok(self.careful(&Field::new(name,*ap.start()as
u64..=*ap.end()as u64))?as usize)}pub fn batches(&mut self,field:&Field,d:usize,mut ci:impl FnMut(&[u32])->Result<(),(usize,String)>,)->Result{let(mut
az,mut ad)=([0;J],0);while ad<d{let z=&mut az[..plain::ed(ad,d)];let(mut h,e)=plain::et(self.unread(),field,true,z);self.input.consume(e);self.read+=h;if
h==0{let m=plain::dv(self.careful(field)?);(z[0],h)=(m.map_err(|why|self.refusal(field,ad+1,0,why))?,1);}ad+=h;ci(&z[..h]).map_err(|(co,why)|{self.refusal(field,ad,(h-1).saturating_sub(co),&why)})?;}Ok(())}fn
refusal(&self,field:&Field,position:usize,dc:usize,why:&str)->Error{Error::new(format!("number {}: {}{} {why}",self.read-dc,field.name,position-dc))}pub(super)fn
has_leftovers(&self)->bool{let(ae,mut av)=(self.first.unwrap_or(0),self.input.buffer());ds(std::iter::from_fn(||{let(c,d)=(1..=av.len()).find_map(|d|Some((dg(ae,&av[..d])?,d)))?;av=&av[d..];Some(c)}))}fn
unread(&self)->&[u8]{match self.first{Some(0xFE|0xFF)=>&[],_=>self.input.buffer(),}}fn careful<T:Ord+FromStr>(&mut
self,field:&Field<T>)->Result<T>{let mut token=String::new();while token.len()<=L{match self.next_char()?{Some(O)=>self.input=Reader::new(io::empty()).input,Some(c)if
token.is_empty()&&(c.is_whitespace()||ca(c))=>{}Some(c)if!c.is_whitespace()=>token.push(c),_=>break,}}self.read+=1;let
flaw=match token.trim_end_matches(ca).parse(){_ if token.is_empty()=>"is missing".into(),_ if token.len()>L=>"is too long".into(),Ok(m)if
field.range.contains(&m)=>return Ok(m),_=>format!("= {:?} is not a whole number from {}",format!("{token:.24}"),field.allowed),};Err(Error::new(format!("number {}: {} {flaw}",self.read,field.name.trim_end())))}fn
next_char(&mut self)->Result<Option<char>>{let(mut e,mut d)=([0;4],0);while read(&mut self.input,&mut
e[d..=d])?>0{d+=1;if let Some(c)=dg(*self.first.get_or_insert(e[0]),&e[..d]){return Ok(Some(c));}}Ok((d>0).then_some('?'))}}fn
dg(ae:u8,e:&[u8])->Option<char>{let c=match(ae,e){(0xFF,&[bv,dn])|(0xFE,&[dn,bv])=>{char::from_u32(256*dn
as u32+bv as u32)}(0xFE|0xFF,_)=>return None,_=>match std::str::from_utf8(e){Err(flaw)if flaw.error_len().is_none()=>return
None,text=>text.unwrap_or("").chars().next(),},};c.or(Some('?'))}}}
