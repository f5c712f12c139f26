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
Limits: 1 <= N <= 5 * 10^7, i + 1 <= Ri <= N + 1.";fn main()->ExitCode{let(name,version)=("prahova-valley","0.1.0");Program{name,version,help:AD,flags:&[],answer:bg}.run()}fn
bg(s:&mut Reader,output:&mut Writer,_flags:&[&str])->Result{let n=s.count("N",1..=I)?;let am=Field::new("R",2..=n
as u64+1).worded(format!("i + 1 to N + 1 = {}",n+1));let mut dv=Scanner::new(n as u32);s.batches(&am,n,|ax|{dv.extend(ax).map_err(|(q,flaw)|(q,flaw.to_string()))})?;output::write(dv.solve()?,output)}mod
output{use super::Answer;use crate::fastio::{Label,Result,Writer};pub fn write(bg:Answer,output:&mut
Writer)->Result{let en=|&j:&u64|if j>0{Label::new(j,b' ')}else{Label::default()};let bd:Vec<Label> =bg.values.iter().map(en).collect();bg.for_each_piece(|m,bq|{let(bd,cq,mut
by)=(&bd[..],&Label::default(),m.chunks_exact(4));let label=|code:u16|&bd[code as usize];let u=|m:&[u16]|[label(m[0]),label(m[1]),label(m[2]),label(m[3])];if
bq>1{return output.repeat(u(m),bq);}by.try_for_each(|m|output.labels(u(m)))?;let mut ap=by.remainder().iter();ap.try_for_each(|&code|output.labels([label(code),cq,cq,cq]))})}}pub
mod prahova_valley{use self::limits::I;use crate::fastio::{Error,Result};mod limits{pub const I:usize=50_000_000;}mod
messages{use super::solver::{Flaw,TooDeep,A};use crate::fastio::Error;use std::fmt;impl fmt::Display
for Flaw{fn fmt(&self,t:&mut fmt::Formatter)->fmt::Result{match self{Flaw::Empty{position}=>write!(t,"is below i + 1 = {}",position+1),Flaw::Crosses{position,outer,end}=>write!(t,"is above R{outer} = {end}: the intervals of positions {outer} and {position} cross"),Flaw::Nested=>write!(t,"lies in {} nested intervals, so {NO_V}",A+1),}}}const
NO_V:&str="no V within 2^50 exists";impl From<TooDeep>for Error{fn from(TooDeep(i):TooDeep)->Self{Self::new(format!("number {}: R{i} starts intervals so deep that {NO_V}",i+1))}}}mod
solver{pub use self::{plan::TooDeep,scan::Flaw,scan::Scanner};use self::{code::Code,exact::Exact,forest::Forest,greedy::Greedy};pub
const A:usize=50;pub const X:u64=1<<A;#[derive(Debug)]pub struct Answer{pub values:Vec<u64>,forest:Forest,greedy:Greedy,exact:Option<Exact>,}impl
Answer{pub fn new(forest:Forest,y:u64)->Result<Self,TooDeep>{let(greedy,mut exact)=(Greedy::new(),None);let
mut r=code::dy(code::G,y);if!greedy.fits(&forest,&r){r=code::dy(code::AC,y);exact=Some(Exact::new(&forest,&r,y)?);}Ok(Self{values:r,forest,greedy,exact})}pub
fn for_each_piece<E>(mut self,bo:impl FnMut(&[Code],usize)->Result<(),E>,)->Result<(),E>{let(greedy,exact,mut
h)=(&self.greedy,&mut self.exact,greedy::U);let aw=|e:&[u8],m:&mut[Code]|match exact{Some(exact)=>exact.walk(greedy,&mut
h,e,m),None=>greedy.walk(&mut h,e,m),};self.forest.for_each_piece(aw,bo)}}pub mod forest{use super::code::Code;pub
const S:u8=0xFF;pub const M:u8=0;#[derive(Clone,Copy)]pub struct Kind{pub leaf:bool,pub last:bool,}impl
Kind{pub const fn of(p:u8,k:usize)->Kind{let db=p>>(6-2*k);Kind{leaf:db&1!=0,last:db&2==0}}#[inline]pub
fn at(e:&[u8],q:usize)->Kind{Kind::of(e[q/4],q%4)}pub const fn descent(self)->i8{1-self.leaf as i8-self.last
as i8}}#[derive(Debug)]pub struct Forest{pub bytes:Vec<u8>,pub len:usize,pub height:u32,pub block_len:usize,}pub
struct Block<'a>{pub bytes:&'a[u8],pub skipped:usize,}impl Forest{pub fn blocks(&self)->impl DoubleEndedIterator<Item=Block<'_>>{self.bytes.chunks(self.block_len).map(|e|{let
fc=matches!(e[0],S|M)&&e.starts_with(&e[1..]);let az=if fc{e.len().saturating_sub(2)}else{0};Block{bytes:&e[az..],skipped:az}})}pub
fn for_each_piece<E>(&self,mut aw:impl FnMut(&[u8],&mut[Code]),mut bo:impl FnMut(&[Code],usize)->Result<(),E>,)->Result<(),E>{let(mut
m,mut cu)=(Vec::new(),self.len);for Block{bytes:e,skipped:az}in self.blocks(){m.resize(4*e.len(),0);aw(e,&mut
m);if az>0{bo(&m[..4],az)?;}cu-=4*az;m.truncate(cu);bo(&m,1)?;cu-=m.len();}Ok(())}}}mod scan{use super::forest::{Forest,Kind,M,S};use
super::{Answer,TooDeep,X,A};const C:usize=32;const R:usize=1024;const AB:usize=1024;#[derive(Debug,PartialEq)]pub
enum Flaw{Empty{position:usize},Crosses{position:usize,outer:usize,end:u32},Nested,}pub struct Scanner{bytes:Vec<u8>,word:u64,len:usize,ends:[u32;A+2],depth:usize,seen:[u32;R],}impl
Scanner{pub fn new(n:u32)->Self{let mut am=[0;A+2];am[0]=n+1;Self{bytes:Vec::new(),word:0,len:0,ends:am,depth:0,seen:[0;R]}}pub
fn extend(&mut self,ax:&[u32])->Result<(),(usize,Flaw)>{let mut z=0;while z<ax.len(){let x=C-self.len%C;let
ag=&ax[z..ax.len().min(z+x)];let bf=if ag.len()==C&&self.repeats(ag){C}else{self.scan(ag)};let word=self.word.wrapping_shl(2*(x-bf)as
u32);self.bytes.truncate(self.len/C*8);self.bytes.extend_from_slice(&word.to_be_bytes());self.len+=bf;z+=bf;if
bf<ag.len(){self.check(ax[z]).map_err(|flaw|(z,flaw))?;}}Ok(())}pub fn solve(self)->Result<Answer,TooDeep>{Answer::new(self.into_forest(),X)}pub
fn into_forest(mut self)->Forest{self.bytes.truncate((self.len+3)/4);let cn=self.ends[1..].iter().filter(|&&end|end!=0).count()as
u32;Forest{bytes:self.bytes,len:self.len,height:cn,block_len:AB}}fn repeats(&self,ag:&[u32])->bool{let(ac,ar)=(self.len
as u32+2,self.ends[self.depth]);let(an,ba)=match self.word.to_be_bytes(){_ if ar<ac+C as u32=>return
false,e if e==[S;8]=>(ac,1),e if e==[M;8]=>(ar,0),_=>return false,};(0..C).fold(0,|es,k|es|ag[k]^(an+ba*k
as u32))==0}fn scan(&mut self,ag:&[u32])->usize{let(mut f,mut word,mut bf)=(self.depth,self.word,0);for(&end,ac)in
ag.iter().zip(self.len as u32+2..){let cr=std::mem::replace(&mut self.seen[end as usize%R],end)!=end;if
f>A||end<ac||end+cr as u32>self.ends[f]{break;}let ai=end==ac;self.ends[f+1]=end;f=f.wrapping_sub(ai
as usize).wrapping_add(cr as usize);word=(word<<2)+2*cr as u64+ai as u64;bf+=1;}(self.depth,self.word)=(f,word);bf}fn
check(&self,end:u32)->Result<(),Flaw>{let(position,ar)=(self.len+1,self.ends[self.depth]);if end as usize<=position{Err(Flaw::Empty{position})}else
if end>ar{Err(Flaw::Crosses{position,outer:self.opener(),end:ar})}else if self.depth>A{Err(Flaw::Nested)}else{Ok(())}}fn
opener(&self)->usize{let(mut q,mut w)=(self.len,0);while w<1{q-=1;w+=Kind::at(&self.bytes,q).descent();}q+1}}}mod
code{pub type Code=u16;pub const F:Code=1;pub const B:Code=52*F;pub const G:Code=33*B;pub const AC:Code=23*G;pub
fn dy(end:Code,y:u64)->Vec<u64>{let mut r=vec![1];for code in 1..end{let(ba,eu)=match code{G.. =>(G,5),B..
=>(B,3),_=>(F,2),};let j=r[(code-ba)as usize]*eu;r.push(if j<=y{j}else{0});}r}}mod greedy{use super::code::{Code,F,B};use
super::forest::{Forest,Kind};pub const P:[Code;2]=[F,B];const D:usize=32;#[derive(Clone,Copy)]pub struct
State{pub parent:Code,pub turns:u64,}pub const U:State=State{parent:0,turns:0};impl State{pub fn step(&mut
self,Kind{leaf:ai,last:ao}:Kind)->Code{let dr=|l:u64|P[l as usize&1];let State{parent:v,turns:l}=*self;let
j=if ao{v}else{v.wrapping_add(dr(l))};(self.parent,self.turns)=match(ai,ao){(true,false)=>(v,l^1),(false,true)=>(j,l&!1),(false,false)=>(j,l<<1),(true,true)=>(v.wrapping_sub(dr(l>>1)),(l>>1)^1),};j}#[inline]pub
fn look_up<T>(self,bw:&[T],p:u8)->&T{&bw[..256*D][p as usize*D+self.turns as usize%D]}}#[derive(Debug)]struct
Factors{values:[Code;4],next_parent:Code,}#[derive(Debug)]struct TurnChange{descent:i8,keep:u64,flip:u64,}type
FourSteps=([(State,Code);4],State);fn dh(p:u8,l:u64)->FourSteps{let mut h=State{turns:l,..U};([0,1,2,3].map(|k|(h,h.step(Kind::of(p,k)))),h)}pub
fn bw<T>(eh:fn(FourSteps)->T)->Vec<T>{let bv=|i:usize|dh((i/D)as u8,(i%D)as u64);(0..256*D).map(bv).map(eh).collect()}#[derive(Debug)]pub
struct Greedy{changes:Vec<TurnChange>,factors:Vec<Factors>,}impl Greedy{pub fn new()->Self{let eb=|p:u8|{let
w=(0..4).map(|k|Kind::of(p,k).descent()).sum();let[di,ek]=[0,!0].map(|l|dh(p,l).1.turns);TurnChange{descent:w,keep:di^ek,flip:di}};let
bc=|(bv,end):FourSteps|Factors{values:bv.map(|(_,j)|j),next_parent:end.parent,};Self{changes:(0..=255).map(eb).collect(),factors:bw(bc)}}pub
fn fits(&self,forest:&Forest,r:&[u64])->bool{let dz=|code:&Code|matches!(r.get(*code as usize),Some(1..));let
cl=|m:&[Code],_|m.iter().all(dz).then_some(()).ok_or(());let mut h=U;dz(&(forest.height as Code*B))||forest.for_each_piece(|e,m|self.walk(&mut
h,e,m),cl).is_ok()}pub fn walk(&self,h:&mut State,e:&[u8],m:&mut[Code]){for(&p,u)in e.iter().zip(m.chunks_exact_mut(4)){self.leap(h,p,u);}}#[inline]pub
fn leap(&self,h:&mut State,p:u8,u:&mut[Code])->i8{let bc=h.look_up(&self.factors,p);(0..4).for_each(|k|u[k]=h.parent.wrapping_add(bc.values[k]));h.parent=h.parent.wrapping_add(bc.next_parent);let
TurnChange{descent:w,keep:cp,flip:cm}=self.changes[..256][p as usize];h.turns=(h.turns.rotate_left(w
as u32)&cp)^cm;w}}}mod elders{use super::forest::Kind;#[derive(Clone,Copy)]pub struct Place{pub index:i16,pub
depth:i16,}const K:Place=Place{index:0,depth:0};impl Place{const fn plus(self,cf:Self)->Self{Self{index:self.index+cf.index,depth:self.depth+cf.depth}}}#[derive(Clone,Copy)]struct
Row{elders:[Place;4],count:usize,end:Place,}static AG:[Row;256]={let mut cx=[Row{elders:[K;4],count:0,end:K};256];let
mut i=0;while i<4*256{let(mut ak,kind)=(cx[i/4],Kind::of((i/4)as u8,i%4));ak.elders[ak.count]=ak.end;ak.count+=!kind.last
as usize;ak.end=ak.end.plus(Place{index:1,depth:kind.descent()as i16});cx[i/4]=ak;i+=1;}cx};pub fn of(e:&[u8])->(Vec<Place>,Place){let(mut
elders,mut g,mut at)=(vec![K;4*e.len()],0,K);for&p in e{let ak=&AG[p as usize];for(bz,cf)in elders[g..g+4].iter_mut().zip(ak.elders){*bz=at.plus(cf);}(g,at)=(g+ak.count,at.plus(ak.end));}elders.truncate(g);(elders,at)}}mod
exact{use super::code::{Code,F,B,G};use super::forest::{Forest,Kind};use super::greedy::{bw,Greedy,State,P};use
super::needs::ci;use super::plan::{plan,Plan,TooDeep};#[derive(Debug)]pub struct Exact{plans:Vec<Plan>,needs:Vec<[f64;2]>,turns:Vec<u8>,chooser:Chooser,}#[derive(Debug,Default)]struct
Chooser{rooms:Vec<f64>,raised:Vec<(i8,Code)>,has_elder:bool,}impl Exact{pub fn new(forest:&Forest,r:&[u64],y:u64)->Result<Self,TooDeep>{let
mut needs=vec![[0.0;2];4*forest.block_len];let ay=plan(forest,y as f64,&mut needs)?;let l=bw(|(bv,_)|(0..4).map(|k|(bv[k].0.turns
as u8&1)<<k).sum());let cw=r.iter().map(|&j|(y/j.max(1))as f64).collect();Ok(Self{plans:ay,needs,turns:l,chooser:Chooser{rooms:cw,..Chooser::default()}})}pub
fn walk(&mut self,greedy:&Greedy,h:&mut State,e:&[u8],m:&mut[Code]){let Self{plans:ay,needs,turns:l,chooser:bb}=self;let
mut f=match ay.pop().flatten(){Some(ad)=>{needs[..m.len()].fill([0.0;2]);ci(e,&ad,needs).len()as i8-1}None=>{bb.has_elder=Kind::of(e[e.len()-1],3).leaf;return
greedy.walk(h,e,m);}};let bk=needs.chunks_exact(4).zip(m.chunks_exact_mut(4));for(&p,(needs,u))in e.iter().zip(bk){let
da=*h;let(w,l)=(greedy.leap(h,p,u),*da.look_up(l,p));let bi=|k:usize|{let bx=l as usize>>k&1;bb.fits(needs[k][bx],u[k].wrapping_sub(P[bx]))};let
em=bb.raised.last().map_or(true,|&(at,_)|at+4<f);if em&&(0..4).all(bi){f+=w;bb.has_elder=Kind::of(p,3).leaf;}else{*h=da;for
k in 0..4{u[k]=bb.step(h,&mut f,Kind::of(p,k),needs[k]);}}}}}impl Chooser{#[inline]fn fits(&self,eq:f64,v:Code)->bool{self.rooms.get(v
as usize).map_or(true,|&x|eq<=x)}fn step(&mut self,h:&mut State,f:&mut i8,kind:Kind,needs:[f64;2])->Code{let
bx=h.turns as usize&1;match(self.fits(needs[bx],h.parent),self.has_elder){(true,_)=>{}(false,false)=>h.turns|=1,(false,true)=>{let
ca=[F,G-B][bx];self.raised.push((*f,ca));h.parent+=ca;}}let j=h.step(kind);(*f,self.has_elder)=(*f+kind.descent(),kind.leaf);if
let Some(&(_,ca))=self.raised.last().filter(|&(at,_)|at==f){self.raised.pop();(h.parent,h.turns)=(h.parent-ca,h.turns&!1);self.has_elder=false;}j}}}mod
needs{use super::{elders,forest::Kind};const Y:usize=64;#[derive(Clone,Copy,Debug)]#[repr(align(32))]pub
struct Needs{pub after:[f64;2],pub least:[f64;2],}pub const H:Needs=Needs{after:[1.0;2],least:[1.0;2]};fn
aa(a:f64,b:f64)->f64{if a<b{a}else{b}}pub fn af(a:f64,b:f64)->f64{if a>b{a}else{b}}pub fn ci(e:&[u8],ad:&[Needs],t:&mut[[f64;2]])->Vec<Needs>{let((elders,end),ar)=(elders::of(e),ad.len()-1);let
df=ar as i16-end.depth;let mut bl=[H;Y+1];bl[..=ar].copy_from_slice(ad);let dk=|q:usize|q>0&&!Kind::at(e,q-1).leaf;if
dk(end.index as usize){bl[ar].after=bl[ar].least;}for bz in elders.iter().rev(){let(q,f)=(bz.index as
usize,(df+bz.depth)as usize%Y);let cg=std::mem::replace(&mut bl[f+1],H).least;let ac=&mut bl[f];let br=af(2.0*cg[0],ac.after[0]);let
bp=af(3.0*cg[1],ac.after[1]);let ej=af(5.0*cg[0],ac.least[0]);let u=af(4.0*cg[1],ac.least[1]);let ab=[aa(bp,br),aa(br,bp)];*ac=Needs{after:[aa(bp,ej),aa(br,u)],least:ab};*[&mut
ac.least,&mut ac.after][dk(q)as usize]=ab;t[q]=[br,bp];}bl[..=df as usize].to_vec()}}mod plan{use super::forest::{Forest,Kind};use
super::needs::{af,ci,Needs,H};#[derive(Debug,PartialEq)]pub struct TooDeep(pub usize);pub type Plan=Option<Vec<Needs>>;pub
fn plan(forest:&Forest,y:f64,needs:&mut[[f64;2]])->Result<Vec<Plan>,TooDeep>{let(mut ad,mut ay,mut o)=(vec![H],Vec::new(),4*forest.bytes.len());for
al in forest.blocks().rev(){o-=4*al.bytes.len();if let Some(cd)=ez(al.bytes,&ad,y){ad=cd;ay.push(None);}else{let
cd=ci(al.bytes,&ad,needs);if cd.iter().any(|needs|needs.least[0]>y){let q=needs.iter().rposition(|&[br,bp]|br.min(bp)>y);return
Err(TooDeep(o+q.unwrap_or(0)+1));}ay.push(Some(std::mem::replace(&mut ad,cd)));}o-=4*al.skipped;}Ok(ay)}fn
ez(e:&[u8],ad:&[Needs],y:f64)->Option<Vec<Needs>>{let(mut bs,mut ab)=(1.0,0);for(f,Needs{after:ae,..})in
ad.iter().enumerate().skip(1){let dl=bs*af(ae[0],ae[1])>y;let dp=dl&&ae[0]!=ae[1];if dl{ab=f+dp as usize;}bs*=if
dp{5.0}else{3.0};}let(mut f,mut au)=(ad.len()-1,ab..ad.len()-1);while bs<=y{(bs,au.end)=(3.0*bs,au.end+1);}for&p
in e.iter().rev(){for k in(0..4).rev(){if!au.contains(&f){return None;}f=f.wrapping_sub(Kind::of(p,k).descent()as
usize);}}let er=|dn:usize|if dn>ab{H}else{ad[dn]};au.contains(&f).then(||(0..=f).map(er).collect())}}}pub
mod streaming{pub use crate::prahova_valley::{limits::I,solver::Answer,solver::Scanner};}}

// Input and output.
pub mod fastio{pub use self::lean_reader::Reader;pub use self::error::{Error,Result};pub use self::{cli::Program,field::Field,label::Label,writer::Writer};mod
cli{use super::{Error,Reader,Result,Writer};use std::io::{self,Write};use std::{env,fs::File,process::ExitCode};pub
struct Program{pub name:&'static str,pub version:&'static str,pub help:&'static str,pub flags:&'static[&'static
str],pub answer:fn(&mut Reader,&mut Writer,&[&str])->Result,}impl Program{pub fn run(&self)->ExitCode{ExitCode::from(match
self.execute(){Ok(code)=>code,Err(error)if error.pipe_closed=>0,Err(error)=>self.tell(1,&error.message),})}fn
tell(&self,code:u8,message:&str)->u8{let _=writeln!(io::stderr(),"{}: {message}",self.name);code}fn execute(&self)->Result<u8>{let
Self{name,version,help,..}=self;let options:String=self.flags.iter().map(|flag|format!("[{flag}] ")).collect();let
usage=format!("usage: {name} {options}[FILE]");let(mut path,mut bj)=(None,Vec::new());for cy in env::args_os().skip(1){let
word=&*cy.to_string_lossy();match(word,self.flags.iter().find(|&&flag|flag==word)){("--help"|"-h",_)=>return
dw(&format!("{usage}\n\n{help}\n")),("--version",_)=>return dw(&format!("{name} {version}\n")),(_,Some(&flag))=>bj.push(flag),_
if path.is_none()&&(word=="-"||!word.starts_with('-'))=>{path=Some(cy.clone())}_=>return Ok(self.tell(2,&format!("unexpected {word:?}\n{usage}"))),}}let
mut s=match path.filter(|path|path!="-"){Some(path)=>{let bh=|cause|Error::new(format!("cannot read {path:?}: {cause}"));if
std::path::Path::new(&path).is_dir(){std::fs::read(&path).map_err(bh)?;}Reader::new(File::open(&path).map_err(bh)?)}None=>Reader::new(io::stdin()),};let
mut output=dx();(self.answer)(&mut s,&mut output,&bj)?;output.finish()?;if s.has_leftovers(){self.tell(0,"warning: more numbers than announced; the rest is ignored");}Ok(0)}}fn
dw(text:&str)->Result<u8>{let mut output=dx();output.text(text)?;output.finish().map(|()|0)}fn dx()->Writer<'static>{#[cfg(unix)]if
let Ok(ee)=std::os::unix::io::AsFd::as_fd(&io::stdout()).try_clone_to_owned(){return Writer::of_file(File::from(ee));}Writer::new(io::stdout())}}mod
error{use std::io::{self,ErrorKind,Read,Write};use std::{fmt,time::Duration};pub type Result<T=(),E=Error>
=std::result::Result<T,E>;#[derive(Debug)]pub struct Error{pub(super)message:String,pub(super)pipe_closed:bool,}impl
Error{pub fn new(message:String)->Self{Self{message,pipe_closed:false}}}impl fmt::Display for Error{fn
fmt(&self,t:&mut fmt::Formatter)->fmt::Result{t.write_str(&self.message)}}impl std::error::Error for
Error{}fn cv<T>(mut fb:impl FnMut()->io::Result<T>)->io::Result<T>{loop{let result=fb();match result.as_ref().map_err(io::Error::kind){Err(ErrorKind::Interrupted)=>{}Err(ErrorKind::WouldBlock)=>std::thread::sleep(Duration::from_millis(1)),_=>return
result,}}}pub(super)fn read(s:&mut dyn Read,x:&mut[u8])->Result<usize>{cv(||s.read(x)).map_err(|cause|Error::new(format!("cannot read: {cause}")))}pub(super)fn
write(output:&mut dyn Write,mut e:&[u8])->Result{let bh=|cause:io::Error|Error{message:format!("cannot write the answer: {cause}"),pipe_closed:cause.kind()==ErrorKind::BrokenPipe,};while!e.is_empty(){match
cv(||output.write(e)).map_err(bh)?{0=>return Err(bh(ErrorKind::WriteZero.into())),ev=>e=&e[ev..],}}cv(||output.flush()).map_err(bh)}}mod
field{use super::text::L;use std::{ops::RangeInclusive,str::FromStr};pub struct Field<T=u64>{pub(super)name:&'static
str,pub(super)range:RangeInclusive<T>,pub(super)allowed:String,}impl Field{pub fn new(name:&'static str,aj:RangeInclusive<u64>)->Self{Self{name,allowed:format!("{} to {}",aj.start(),aj.end()),range:aj}}}impl<T:Ord+FromStr>Field<T>{pub
fn worded(self,au:String)->Self{Self{allowed:au,..self}}}}mod label{const V:usize=24;#[derive(Clone,Copy,Default)]#[repr(align(32))]pub
struct Label{text:[u8;V],pub(super)len:u8,}impl Label{pub fn new(j:u64,ew:u8)->Self{let bt=j.to_string();let
mut text=[ew;V];text[..bt.len()].copy_from_slice(bt.as_bytes());Self{text,len:bt.len()as u8+1}}#[inline]pub(super)fn
copy_to(&self,t:&mut[u8])->usize{t[..16].copy_from_slice(&self.text[..16]);if self.len>16{t[16..V].copy_from_slice(&self.text[16..]);}self.len
as usize}}}mod plain{use super::Field;pub(super)const J:usize=2048;const AE:usize=32;const AF:[u64;9]=[1,10,100,1000,10_000,100_000,1_000_000,10_000_000,100_000_000];pub(super)fn
ea(z:usize,d:usize)->usize{(d-z).min(J-z%J)}#[inline]pub(super)fn ds(j:u64)->Result<u32,&'static str>{std::convert::TryFrom::try_from(j).map_err(|_|"is too large")}pub(super)fn
ep(text:&[u8],field:&Field,fd:bool,t:&mut[u32])->(usize,usize){let(mut g,mut end)=(0,0);while g<t.len(){let
o=dg(text,end);match bt(text,o){Some((j,ae))if field.range.contains(&j)&&ds(j).is_ok()=>{(t[g],end)=(j
as u32,ae);}_=>break,}if fd&&g%AE==0{#[cfg(target_arch="x86_64")]{let(ap,aq)=(&mut t[g..],dg(text,end)-o);let
ag=super::avx2::runs::du(&text[o..],end-o,aq,field,ap);let be=ag.max(1)-1;(g,end)=(g+be,end+be*aq);}}g+=1;}(g,end)}#[inline]fn
dg(text:&[u8],o:usize)->usize{let o=ey(text,o);o+(text.get(o)==Some(&b'+'))as usize}#[inline]pub(super)fn
ey(text:&[u8],o:usize)->usize{o+text[o..].iter().take_while(|p|p.is_ascii_whitespace()).count()}#[inline(always)]pub(super)fn
bt(text:&[u8],o:usize)->Option<(u64,usize)>{let(mut j,mut end)=(0u64,o);for _ in 0..3{let ck=text.get(end..end+9)?;let(be,ah)=eo(ck);j=j.checked_mul(AF[ah])?.checked_add(be)?;end+=ah;if
ck[ah].is_ascii_whitespace()&&end>o{return Some((j,end));}}None}#[inline]fn eo(ck:&[u8])->(u64,usize){const
Q:u64=u64::MAX/255;let mut e=[0;8];e.copy_from_slice(&ck[..8]);let word=u64::from_le_bytes(e)^(Q*b'0'
as u64);let ah=((word|word.wrapping_add(Q*118))&(Q*128)).trailing_zeros()/8;let bm=word.checked_shl(64-8*ah).unwrap_or(0);let
cj=(bm*10+(bm>>8))&0x00FF_00FF_00FF_00FF;let bk=(cj*100+(cj>>16))&0xFFFF_0000_FFFF;((bk&0xFFFF)*10_000+(bk>>32),ah
as usize)}}mod text{pub(super)const AA:usize=1<<16;pub(super)const L:usize=4096;pub(super)const N:char='\x1a';pub(super)fn
dm(ap:impl Iterator<Item=char>)->bool{ap.take_while(|&c|c!=N).any(|c|!c.is_whitespace()&&!cc(c))}pub(super)fn
cc(c:char)->bool{matches!(c as u32,0x200B..=0x200F|0x202A..=0x202E|0x2060|0xFEFF)}}#[cfg_attr(not(unix),allow(dead_code))]mod
writer{use super::{error::write,Label,Result};use std::fs::File;use std::io::{Seek,Write};const W:usize=1<<16;const
Z:usize=1<<18;const O:usize=1024;pub struct Writer<'a>{output:Box<dyn Write+'a>,buffer:Vec<u8>,block:usize,len:usize,}impl<'a>Writer<'a>{pub
fn new(output:impl Write+'a)->Self{let av=vec![0;Z+1+O];Self{output:Box::new(output),buffer:av,block:W,len:0}}pub(super)fn
of_file(mut dd:File)->Self{Self{block:dd.stream_position().map_or(W,|_|Z),..Self::new(dd)}}#[inline]pub
fn labels(&mut self,u:[&Label;4])->Result{self.put(|x|u.iter().fold(0,|at,label|at+label.copy_to(&mut
x[at..])))}pub fn repeat(&mut self,u:[&Label;4],mut bq:usize)->Result{let cs:usize=u.iter().map(|label|label.len
as usize).sum();while bq>0{let(o,cb)=(self.len,bq.min((self.block-self.len)/cs.max(1)));self.labels(u)?;while
self.len<o+cb*cs&&cb>1{let be=(self.len-o).min(o+cb*cs-self.len);self.buffer.copy_within(o..o+be,self.len);self.len+=be;}bq-=cb.max(1);}Ok(())}pub
fn text(&mut self,text:&str)->Result{text.as_bytes().chunks(O).try_for_each(|ct|{self.put(|x|{x[..ct.len()].copy_from_slice(ct);ct.len()})})}pub
fn finish(mut self)->Result{if let Some(ao@b' ')=self.buffer[..self.len].last_mut(){*ao=b'\n';}self.send(self.len)}#[inline(always)]fn
put(&mut self,de:impl FnOnce(&mut[u8])->usize)->Result{self.len+=de(&mut self.buffer[self.len..self.len+O]);if
self.len>self.block{self.send(self.block)?;}Ok(())}#[cold]fn send(&mut self,g:usize)->Result{let result=write(&mut
self.output,&self.buffer[..g]);self.buffer.copy_within(g..self.len,0);self.len-=g;result}}}#[cfg(target_arch="x86_64")]#[allow(unsafe_code)]mod
avx2{pub mod runs{use crate::fastio::Field;use std::arch::x86_64::*;pub fn du(text:&[u8],ah:usize,aq:usize,field:&Field,t:&mut[u32])->usize{if
ah>8||aq>16||text.len()<16||!is_x86_feature_detected!("avx2"){return 0;}let(mut ce,mut ch)=([b'0';16],[255;16]);for
i in 0..aq{(ce[i],ch[i])=if i<ah{(b'0',9)}else{(text[i],0)};}let x=t.len().min((text.len()-16)/aq+1);unsafe{eg(text,ah,aq,[ce,ch],field,&mut
t[..x])}}#[target_feature(enable="avx2")]unsafe fn eg(text:&[u8],ah:usize,aq:usize,fa:[[u8;16];2],field:&Field,t:&mut[u32],)->usize{unsafe{let[ce,ch]:[__m256i;2]=std::mem::transmute(fa.map(|el|[el;2]));let
et=_mm256_set1_epi64x(64-8*ah as i64);let aa=_mm256_set1_epi32((*field.range.start()).min(1<<30)as i32);let
af=_mm256_set1_epi32((*field.range.end()).min(1<<30)as i32);let mut g=0;for ec in t.chunks_exact_mut(8){let(mut
bn,mut co)=([aa;4],_mm256_setzero_si256());for(k,dt)in bn.iter_mut().enumerate(){let bu=text.as_ptr().add((g+k)*aq);let
e=_mm256_loadu2_m128i(bu.add(4*aq).cast(),bu.cast());*dt=_mm256_sub_epi8(e,ce);co=_mm256_max_epu8(co,*dt);}for
k in 0..2{let bm=_mm256_unpacklo_epi64(bn[2*k],bn[2*k+1]);let bm=_mm256_sllv_epi64(bm,et);let cj=_mm256_maddubs_epi16(bm,_mm256_set1_epi16(1<<8|10));bn[k]=_mm256_madd_epi16(cj,_mm256_set1_epi32(1<<16|100));}let
bk=_mm256_packus_epi32(bn[0],bn[1]);let r=_mm256_madd_epi16(bk,_mm256_set1_epi32(1<<16|10_000));let ed=_mm256_min_epi32(_mm256_max_epi32(r,aa),af);let
ei=_mm256_subs_epu8(co,ch);let dq=_mm256_or_si256(ei,_mm256_xor_si256(r,ed));if _mm256_testz_si256(dq,dq)==0{break;}_mm256_storeu_si256(ec.as_mut_ptr().cast(),r);g+=8;}g}}}}mod
lean_reader{use super::plain::{self,J};use super::text::{cc,dm,N,L,AA};use super::{error::read,Error,Field,Result};use
std::io::{self,BufRead,BufReader,Read};use std::{ops::RangeInclusive,str::FromStr};pub struct Reader<'a>{input:BufReader<Box<dyn
Read+'a>>,first:Option<u8>,read:usize,}impl<'a>Reader<'a>{pub fn new(s:impl Read+'a)->Self{Self::with_read_size(s,AA)}pub(super)fn
with_read_size(s:impl Read+'a,ex:usize)->Self{Self{input:BufReader::with_capacity(ex,Box::new(s)),first:None,read:0}}pub
fn count(&mut self,name:&'static str,aj:RangeInclusive<usize>)->Result<usize>{Ok(self.careful(&Field::new(name,*aj.start()as
u64..=*aj.end()as u64))?as usize)}pub fn batches(&mut self,field:&Field,d:usize,mut bo:impl FnMut(&[u32])->Result<(),(usize,String)>,)->Result{let(mut
ax,mut z)=([0;J],0);while z<d{let x=&mut ax[..plain::ea(z,d)];let(mut g,e)=plain::ep(self.unread(),field,true,x);self.input.consume(e);self.read+=g;if
g==0{let j=plain::ds(self.careful(field)?);(x[0],g)=(j.map_err(|why|self.refusal(field,z+1,0,why))?,1);}z+=g;bo(&x[..g]).map_err(|(ef,why)|{self.refusal(field,z,(g-1).saturating_sub(ef),&why)})?;}Ok(())}fn
refusal(&self,field:&Field,position:usize,cz:usize,why:&str)->Error{Error::new(format!("number {}: {}{} {why}",self.read-cz,field.name,position-cz))}pub(super)fn
has_leftovers(&self)->bool{let(an,mut ap)=(self.first.unwrap_or(0),self.input.buffer());dm(std::iter::from_fn(||{let(c,d)=(1..=ap.len()).find_map(|d|Some((dc(an,&ap[..d])?,d)))?;ap=&ap[d..];Some(c)}))}fn
unread(&self)->&[u8]{match self.first{Some(0xFE|0xFF)=>&[],_=>self.input.buffer(),}}fn careful<T:Ord+FromStr>(&mut
self,field:&Field<T>)->Result<T>{let mut token=String::new();while token.len()<=L{match self.next_char()?{Some(N)=>self.input=Reader::new(io::empty()).input,Some(c)if
token.is_empty()&&(c.is_whitespace()||cc(c))=>{}Some(c)if!c.is_whitespace()=>token.push(c),_=>break,}}self.read+=1;let
flaw=match token.trim_end_matches(cc).parse(){_ if token.is_empty()=>"is missing".into(),_ if token.len()>L=>"is too long".into(),Ok(j)if
field.range.contains(&j)=>return Ok(j),_=>format!("= {:?} is not a whole number from {}",format!("{token:.24}"),field.allowed),};Err(Error::new(format!("number {}: {} {flaw}",self.read,field.name.trim_end())))}fn
next_char(&mut self)->Result<Option<char>>{let(mut e,mut d)=([0;4],0);while read(&mut self.input,&mut
e[d..=d])?>0{d+=1;if let Some(c)=dc(*self.first.get_or_insert(e[0]),&e[..d]){return Ok(Some(c));}}Ok((d>0).then_some('?'))}}fn
dc(an:u8,e:&[u8])->Option<char>{let c=match(an,e){(0xFF,&[bu,dj])|(0xFE,&[dj,bu])=>{char::from_u32(256*dj
as u32+bu as u32)}(0xFE|0xFF,_)=>return None,_=>match std::str::from_utf8(e){Err(flaw)if flaw.error_len().is_none()=>return
None,text=>text.unwrap_or("").chars().next(),},};c.or(Some('?'))}}}
